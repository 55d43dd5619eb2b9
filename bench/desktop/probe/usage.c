/* Memory and processor time of a process group and all its descendants, read from /proc. */
#include "probe.h"
#include <dirent.h>

enum { MAX_PROCESSES = 8192 };

typedef struct { int id, parent, group; long ticks; bool counted; } Process;

static FILE *open_proc(int id, const char *name) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/%s", id, name);
  return fopen(path, "r");
}

static bool read_process(int id, Process *process) {
  FILE *file = open_proc(id, "stat");
  if (!file) return false;
  char line[1024];
  /* The name may hold spaces and brackets, so fields are counted from its end. */
  char *fields = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
  fclose(file);

  long user, system, children_user, children_system;
  *process = (Process){.id = id};
  if (!fields || sscanf(fields, ") %*c %d %d %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld", &process->parent,
                        &process->group, &user, &system, &children_user, &children_system) != 6)
    return false;
  process->ticks = user + system + children_user + children_system;
  return true;
}

static int list_processes(Process *processes) {
  DIR *folder = opendir("/proc");
  if (!folder) fail("cannot read /proc");
  int count = 0;
  for (struct dirent *entry; count < MAX_PROCESSES && (entry = readdir(folder));)
    if (read_process(atoi(entry->d_name), &processes[count])) count++;
  closedir(folder);
  return count;
}

/* The proportional set size, which shares out each page among the processes that map it. */
static double memory_mb_of(int id) {
  FILE *file = open_proc(id, "smaps");
  if (!file) return 0;
  char line[1024];
  long kilobytes, total = 0;
  while (fgets(line, sizeof line, file))
    if (sscanf(line, "Pss: %ld", &kilobytes) == 1) total += kilobytes;
  fclose(file);
  return total / 1024.0;
}

static void add_with_descendants(Process *process, Process *all, int count, Usage *usage) {
  if (process->counted) return;
  process->counted = true;
  usage->cpu_ms += process->ticks * 1e3 / sysconf(_SC_CLK_TCK);
  usage->memory_mb += memory_mb_of(process->id);
  for (int i = 0; i < count; i++)
    if (all[i].parent == process->id) add_with_descendants(&all[i], all, count, usage);
}

Usage usage_of_group(pid_t group) {
  static Process all[MAX_PROCESSES];
  int count = list_processes(all);
  Usage usage = {0};
  for (int i = 0; i < count; i++)
    if (all[i].group == group) add_with_descendants(&all[i], all, count, &usage);
  return usage;
}
