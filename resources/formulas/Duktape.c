/* Duktape from Debian's source, with the one option that its library lacks: a script can be stopped. */
#define DUK_COMPILING_DUKTAPE
#include "duk_config.h"

/* The heap's user data starts with a function that says whether time is up. */
#define DUK_USE_INTERRUPT_COUNTER
#define DUK_USE_EXEC_TIMEOUT_CHECK(data) ((*(int (**)(void*))(data))(data))

#include "duktape.c"
