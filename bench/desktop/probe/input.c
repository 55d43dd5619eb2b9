/* Key presses and clicks through XTEST, which a program cannot tell from a player's. */
#include "probe.h"
#include <X11/extensions/XTest.h>

static KeyCode held;

static KeyCode code_of(const char *name) {
  KeyCode code = XKeysymToKeycode(display, XStringToKeysym(name));
  if (!code) fail("unknown key name");
  return code;
}

Keys parse_keys(char *names) {
  Keys keys = {0};
  for (char *name = strtok(names, ",+"); name; name = strtok(NULL, ",+")) {
    if (keys.count == MAX_KEYS) fail("too many keys");
    keys.codes[keys.count++] = code_of(name);
  }
  return keys;
}

static void send_key(KeyCode code, bool down) {
  XTestFakeKeyEvent(display, code, down, CurrentTime);
  XFlush(display);
}

void press_key(KeyCode code) {
  held = code;
  send_key(code, true);
}

void release_key(void) {
  if (held) send_key(held, false);
  held = 0;
}

void press_chord(const Keys *keys) {
  for (int i = 0; i < keys->count; i++) send_key(keys->codes[i], true);
  sleep_ms(KEY_HOLD_MS);
  for (int i = keys->count - 1; i >= 0; i--) send_key(keys->codes[i], false);
}

void click(Window window, double x, double y) {
  XWindowAttributes size = attributes_of(window);
  XWarpPointer(display, None, window, 0, 0, 0, 0, x * size.width, y * size.height);
  for (int down = 1; down >= 0; down--) {
    XTestFakeButtonEvent(display, Button1, down, CurrentTime);
    XFlush(display);
    sleep_ms(KEY_HOLD_MS);
  }
  /* Left over the window, the pointer would set off hover effects in the next program measured. */
  XWarpPointer(display, None, DefaultRootWindow(display), 0, 0, 0, 0, 0, 0);
  XFlush(display);
}
