/* The keys that wait for a card, and cost nothing: a pencil mark, or a turn to its next face. */
#pragma once

#include "rules/secret.h"
#include "ui/board.h"

/* For a game's list of keys. One with faces adds ACTION_TURN. */
#define PENCIL_KEYS ACTION_MARK_OUT, ACTION_MARK_IN

/* NOTE_IN, NOTE_OUT or NOTE_TURN while it waits for a card, else 0. */
typedef int Pencil;

/* In place of `board_act`. Returns the move that the command makes, a note or a toggle; or 0. */
int pencil_act(Pencil *pencil, Board *board, Command command);

/* Sets the board's canvas, faces and marks. */
void pencil_show(Board *board, const Notes *notes, Layers canvas, Layers toggled);
