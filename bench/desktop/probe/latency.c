/* Times a key press to the first changed pixel, by reading a region of the window about once a millisecond. */
#include "probe.h"
#include <X11/extensions/XShm.h>
#include <sys/shm.h>

enum { POLL_MS = 1, GIVE_UP_MS = 500 };

static Window watched;
static int left, top;
static XShmSegmentInfo segment;
static XImage *image;
static size_t image_bytes;
static char *before;

void watch_region(Window window, Area region) {
  if (!XShmQueryExtension(display)) fail("the display lacks MIT-SHM");
  XWindowAttributes size = attributes_of(window);
  watched = window;
  left = region.x * size.width;
  top = region.y * size.height;
  image = XShmCreateImage(display, size.visual, size.depth, ZPixmap, NULL, &segment, region.width * size.width,
                          region.height * size.height);
  if (!image) fail("cannot make an image of the region");
  image_bytes = (size_t)image->bytes_per_line * image->height;
  segment.shmid = shmget(IPC_PRIVATE, image_bytes, IPC_CREAT | 0600);
  before = malloc(image_bytes);
  if (segment.shmid < 0 || !before) fail("no memory for the region");
  segment.shmaddr = image->data = shmat(segment.shmid, NULL, 0);
  XShmAttach(display, &segment);
  XSync(display, False);
  shmctl(segment.shmid, IPC_RMID, NULL); /* Freed once both sides let go, however the probe ends. */
}

static void read_region(void) {
  if (!XShmGetImage(display, watched, image, left, top, AllPlanes)) fail("the region is closed or off the screen");
}

/* Milliseconds, or -1 if nothing changed. */
double time_key_press(KeyCode code) {
  read_region();
  memcpy(before, image->data, image_bytes);

  double start = now_ms(), elapsed;
  bool changed;
  press_key(code);
  do {
    double polled_at = now_ms();
    read_region();
    changed = memcmp(before, image->data, image_bytes) != 0;
    elapsed = now_ms() - start;
    if (elapsed >= KEY_HOLD_MS) release_key();
    if (!changed) sleep_ms(polled_at + POLL_MS - now_ms());
  } while (!changed && elapsed < GIVE_UP_MS);

  sleep_ms(KEY_HOLD_MS - elapsed);
  release_key();
  return changed ? elapsed : -1;
}
