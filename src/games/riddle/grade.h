/* The choice of a grade, in the form and in a popup. */
#pragma once

#include "setup/field.h"

/* Its choices count from grade 1. */
extern const Field grade_field;

/* Its outcome is that of the screen that asked. */
typedef Outcome OnGrade(void *asker, int grade);

Screen *grade_screen(Player *player, int current, OnGrade *on_grade, void *asker);
