/* Starts the timer of ticking.c in a program that knows nothing of it. */
void start_ticking(void);

__attribute__((constructor)) static void start(void) { start_ticking(); }
