#pragma once

// The numbers of the texts in PlayTexts.rc. The resource compiler knows only macros.
#define PLAY_UNPACK_FIRST 1
#define PLAY_CANNOT_START 2

// Added to a text's number.
#define PLAY_CHINESE 100
#define PLAY_RUSSIAN 200
