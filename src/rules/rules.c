/* Reads and writes a match's settings. */
#include "rules/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const skill_names[SKILLS + 1] = {"human", "easy", "medium", "hard", NULL};
const char *const level_words[] = {"easy", "hard", "fixed", "ladder", NULL};

static const char *next_word(const char *word)
{
    word += strcspn(word, " ");
    return word + strspn(word, " ");
}

/* Where the value begins, or NULL. `key` ends at an equals sign, if it has one. */
static const char *find(const char *settings, const char *key)
{
    size_t length = strcspn(key, "= ");
    for (const char *word = settings; *word; word = next_word(word))
        if (strncmp(word, key, length) == 0 && word[length] == '=')
            return word + length + 1;
    return NULL;
}

bool setting_is_given(const char *settings, const char *key)
{
    return find(settings, key);
}

SettingText setting_text(const char *settings, const char *key)
{
    SettingText value = {""};
    const char *start = find(settings, key);
    if (start)
        snprintf(value.text, sizeof value.text, "%.*s", (int)strcspn(start, " "), start);
    return value;
}

bool setting_number(const char *settings, const char *key, int least, int most, int *number)
{
    if (!setting_is_given(settings, key))
        return true;
    SettingText value = setting_text(settings, key);
    char *end;
    long read = strtol(value.text, &end, 10);
    if (end == value.text || *end || read < least || read > most)
        return false;
    *number = (int)read;
    return true;
}

static bool setting_word(const char *settings, const char *key, const char *const *words,
                         int *index)
{
    SettingText value = setting_text(settings, key);
    for (int tried = 0; words[tried]; tried++)
        if (strcmp(value.text, words[tried]) == 0) {
            *index = tried;
            return true;
        }
    return !setting_is_given(settings, key);
}

bool setting_flag(const char *settings, const char *key, bool *flag)
{
    int index = *flag;
    bool is_sound = setting_word(settings, key, (const char *const[]){"off", "on", NULL}, &index);
    *flag = index;
    return is_sound;
}

bool setting_mix(const char *settings, const char *key, Mix *mix)
{
    if (!setting_is_given(settings, key))
        return true;
    SettingText value = setting_text(settings, key);
    *mix = 0;
    for (const char *at = value.text; *at; at++) {
        if (*at < '1' || *at >= '1' + PLACES)
            return false;
        *mix |= mix_of(*at - '1');
    }
    return *mix;
}

bool setting_level(const char *settings, Level *level)
{
    int kind = setting_is_given(settings, "mix") ? LEVEL_FIXED : (int)level->kind;
    if (!setting_word(settings, "level", level_words, &kind) ||
        !setting_number(settings, "mix", 1, kind == LEVEL_LADDER ? LADDER_TOP : PLACES,
                        &level->cards))
        return false;
    level->kind = kind;
    return kind < LEVEL_FIXED || level->cards > 0;
}

uint64_t setting_seed(const char *settings, const char *key)
{
    return strtoull(setting_text(settings, key).text, NULL, 10);
}

SettingText settings_joined(const char *first, const char *second)
{
    SettingText joined;
    snprintf(joined.text, sizeof joined.text, "%s", first);
    for (const char *word = second + strspn(second, " "); *word; word = next_word(word)) {
        size_t used = strlen(joined.text), length = strcspn(word, " ");
        if (!find(joined.text, word) && used + 1 + length < sizeof joined.text)
            snprintf(joined.text + used, sizeof joined.text - used, "%s%.*s", used ? " " : "",
                     (int)length, word);
    }
    return joined;
}

SettingText level_settings(Level level)
{
    SettingText words;
    if (level.kind == LEVEL_FIXED)
        snprintf(words.text, sizeof words.text, "mix=%d", level.cards);
    else if (level.kind == LEVEL_LADDER)
        snprintf(words.text, sizeof words.text, "level=ladder mix=%d", level.cards);
    else
        snprintf(words.text, sizeof words.text, "level=%s", level_words[level.kind]);
    return words;
}

SettingText mix_setting(const char *key, Mix mix)
{
    SettingText word = {""};
    int length = snprintf(word.text, sizeof word.text, "%s=", key);
    for (int place = 0; place < PLACES; place++)
        if (mix_has(mix, place))
            word.text[length++] = (char)('1' + place);
    return word;
}
