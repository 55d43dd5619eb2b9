/* probe [options] -- command...
 *
 * Starts the command and prints, as JSON, the time to its first paint. With --keys it goes on to time key presses,
 * and then to read the program's memory and idle processor use.
 *
 *   --keys Left,Right      X key names, pressed in turn
 *   --presses N            how many to time
 *   --gap-ms N             the pause after each
 *   --region x,y,w,h       where to watch, in fractions of the window; any change there counts as an answer
 *   --begin-click x,y      a click that begins the game
 *   --begin-chord A+B      or keys, held together, that do
 *   --then-chord A+B       and more keys, a second later
 *   --begin-ms N           how long the game then takes to begin
 *   --pause-chord A+B      keys that pause it before the idle reading
 *   --rest-ms N            how long to wait before that reading
 */
#include "probe.h"
#include <getopt.h>

enum { SETTLE_MS = 1000, FRAME_MS = 17, IDLE_MS = 5000 };

typedef struct {
  Keys keys, begin_chord, then_chord, pause_chord;
  int presses, gap_ms, begin_ms, rest_ms;
  Area region;
  double click_x, click_y;
} Plan;

Display *display;

static Plan parse_plan(int argc, char **argv) {
  static const struct option options[] = {
      {"keys", required_argument, NULL, 'k'},        {"presses", required_argument, NULL, 'n'},
      {"region", required_argument, NULL, 'r'},      {"begin-click", required_argument, NULL, 'c'},
      {"begin-chord", required_argument, NULL, 'b'}, {"begin-ms", required_argument, NULL, 'w'},
      {"pause-chord", required_argument, NULL, 'p'}, {"then-chord", required_argument, NULL, 't'},
      {"gap-ms", required_argument, NULL, 'g'},      {"rest-ms", required_argument, NULL, 'e'},
      {0},
  };
  Plan plan = {.presses = 20, .gap_ms = 300, .rest_ms = SETTLE_MS, .region = {0, 0, 1, 1}, .click_x = -1};
  Area *region = &plan.region;
  for (int option; (option = getopt_long(argc, argv, "+", options, NULL)) != -1;) {
    switch (option) {
      case 'k': plan.keys = parse_keys(optarg); break;
      case 'n': plan.presses = atoi(optarg); break;
      case 'b': plan.begin_chord = parse_keys(optarg); break;
      case 'g': plan.gap_ms = atoi(optarg); break;
      case 't': plan.then_chord = parse_keys(optarg); break;
      case 'w': plan.begin_ms = atoi(optarg); break;
      case 'e': plan.rest_ms = atoi(optarg); break;
      case 'p': plan.pause_chord = parse_keys(optarg); break;
      case 'c':
        if (sscanf(optarg, "%lf,%lf", &plan.click_x, &plan.click_y) != 2) fail("--begin-click takes x,y");
        break;
      case 'r':
        if (sscanf(optarg, "%lf,%lf,%lf,%lf", &region->x, &region->y, &region->width, &region->height) != 4)
          fail("--region takes x,y,width,height");
        break;
      default: fail("the options are listed in main.c");
    }
  }
  if (optind == argc) fail("no command to measure");
  return plan;
}

static void begin_game(Window window, const Plan *plan) {
  sleep_ms(SETTLE_MS);
  XSetInputFocus(display, window, RevertToParent, CurrentTime);
  if (plan->click_x >= 0) click(window, plan->click_x, plan->click_y);
  press_chord(&plan->begin_chord);
  if (plan->then_chord.count > 0) sleep_ms(SETTLE_MS);
  press_chord(&plan->then_chord);
  sleep_ms(plan->begin_ms);
}

static void report_latencies(Window window, const Plan *plan) {
  watch_region(window, plan->region);
  printf(",\"latenciesMs\":[");
  for (int i = 0; i < plan->presses; i++) {
    double ms = time_key_press(plan->keys.codes[i % plan->keys.count]);
    if (i > 0) printf(",");
    if (ms < 0) printf("null");
    else printf("%.2f", ms);
    sleep_ms(plan->gap_ms + rand() % FRAME_MS); /* Jitter, so that presses do not lock to the frame clock. */
  }
  printf("]");
}

static void report_idle_usage(pid_t group) {
  Usage before = usage_of_group(group);
  double start = now_ms();
  sleep_ms(IDLE_MS);
  double elapsed = now_ms() - start;
  Usage after = usage_of_group(group);
  printf(",\"memoryMb\":%.1f,\"idleCpuPercent\":%.1f", after.memory_mb, 100 * (after.cpu_ms - before.cpu_ms) / elapsed);
}

int main(int argc, char **argv) {
  display = XOpenDisplay(NULL);
  if (!display) fail("cannot open the display");
  Plan plan = parse_plan(argc, argv);
  watch_for_windows();

  double start = now_ms();
  pid_t group = start_program(argv + optind);
  Window window = await_painted_window();
  printf("{\"firstPaintMs\":%.0f", now_ms() - start);

  if (plan.keys.count > 0) {
    begin_game(window, &plan);
    report_latencies(window, &plan);
    press_chord(&plan.pause_chord);
    sleep_ms(plan.rest_ms);
    report_idle_usage(group);
  }
  printf("}\n");
  return 0;
}
