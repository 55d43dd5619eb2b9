/* Finds the program's window: the first new one on the display that has something drawn in it. */
#include "probe.h"

enum { MAX_WINDOWS = 64, MIN_SIDE = 64, SAMPLE_STEP = 3, POLL_MS = 2, START_LIMIT_MS = 30000 };

/* Windows may vanish under us, so return values are checked instead. */
static int ignore_error(Display *source, XErrorEvent *error) {
  (void)source;
  (void)error;
  return 0;
}

void watch_for_windows(void) {
  XSetErrorHandler(ignore_error);
  XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
  XSync(display, False);
}

XWindowAttributes attributes_of(Window window) {
  XWindowAttributes attributes;
  if (!XGetWindowAttributes(display, window, &attributes)) fail("the window closed");
  return attributes;
}

/* The program's own window at or below `window`, which may be the window manager's frame; or None. */
static Window client_of(Window window) {
  XWindowAttributes attributes;
  if (!XGetWindowAttributes(display, window, &attributes) || attributes.map_state != IsViewable) return None;
  if (attributes.width < MIN_SIDE || attributes.height < MIN_SIDE) return None;

  XClassHint hint;
  if (XGetClassHint(display, window, &hint)) {
    XFree(hint.res_name);
    XFree(hint.res_class);
    return window;
  }
  Window root, parent, *children, client = None;
  unsigned count;
  if (!XQueryTree(display, window, &root, &parent, &children, &count)) return None;
  while (count-- && !client) client = client_of(children[count]);
  XFree(children);
  return client;
}

/* Whether at least 1% of the window's middle 80% differs from that area's first pixel. */
static bool is_painted(Window window) {
  XWindowAttributes size;
  if (!XGetWindowAttributes(display, window, &size)) return false;
  XImage *image = XGetImage(display, window, size.width / 10, size.height / 10, size.width * .8, size.height * .8,
                            AllPlanes, ZPixmap);
  if (!image) return false;
  long sampled = 0, different = 0;
  for (int y = 0; y < image->height; y += SAMPLE_STEP)
    for (int x = 0; x < image->width; x += SAMPLE_STEP, sampled++)
      if ((XGetPixel(image, x, y) ^ XGetPixel(image, 0, 0)) & 0xffffff) different++;
  XDestroyImage(image);
  return different * 100 >= sampled;
}

Window await_painted_window(void) {
  Window mapped[MAX_WINDOWS];
  int count = 0;
  for (double start = now_ms(); now_ms() - start < START_LIMIT_MS; sleep_ms(POLL_MS)) {
    while (XPending(display)) {
      XEvent event;
      XNextEvent(display, &event);
      if (event.type == MapNotify && count < MAX_WINDOWS) mapped[count++] = event.xmap.window;
    }
    for (int i = 0; i < count; i++) {
      Window client = client_of(mapped[i]);
      if (client && is_painted(client)) return client;
    }
    if (program_failed()) fail("the program failed");
  }
  fail("no painted window appeared");
}
