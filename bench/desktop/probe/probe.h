/* The probe times an X11 program from outside, as a player meets it. This is what its files share. */
#pragma once
#define _GNU_SOURCE
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MAX_KEYS = 64, KEY_HOLD_MS = 30 };

typedef struct { KeyCode codes[MAX_KEYS]; int count; } Keys;
/* In fractions of the window's size. */
typedef struct { double x, y, width, height; } Area;
typedef struct { double memory_mb, cpu_ms; } Usage;

extern Display *display;

static inline double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static inline void sleep_ms(double ms) {
  if (ms > 0) usleep(ms * 1000);
}

_Noreturn static inline void fail(const char *why) {
  fprintf(stderr, "probe: %s\n", why);
  exit(1);
}

/* program.c */
pid_t start_program(char **command);
bool program_failed(void);

/* window.c */
void watch_for_windows(void);
Window await_painted_window(void);
XWindowAttributes attributes_of(Window window);

/* input.c */
Keys parse_keys(char *names);
void press_key(KeyCode code);
void release_key(void);
void press_chord(const Keys *keys);
void click(Window window, double x, double y);

/* latency.c */
void watch_region(Window window, Area region);
double time_key_press(KeyCode code);

/* usage.c */
Usage usage_of_group(pid_t group);
