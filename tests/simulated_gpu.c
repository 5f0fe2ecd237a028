/* An OpenCL library that shows a real CPU runtime as a GPU, with a fault if one is asked for.
 * The file `<this library>.txt` holds four lines: the real library, the GPU's number, its driver's
 * version, and the fault. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Positions in the ICD dispatch table, and values from the OpenCL headers. */
enum { GET_DEVICE_INFO = 3, CREATE_BUFFER = 14, ENQUEUE_KERNEL = 59 };
enum { TYPE = 0x1000, NAME = 0x102B, DRIVER = 0x102D, EXTENSIONS = 0x1030, UUID = 0x106A };
enum { TYPE_GPU = 4, ALLOCATION_FAILURE = -4, NO_PLATFORM = -1001 };

typedef int Query(void *, unsigned, size_t, void *, size_t *);
static Query *real_device_info;
static char library[4096], driver[64], fault[64];
static int number;

static int answer(const void *value, size_t size, void *out, size_t *size_out) {
  if (out) memcpy(out, value, size);
  if (size_out) *size_out = size;
  return 0;
}

static int device_info(void *device, unsigned query, size_t room, void *out, size_t *size) {
  char text[16384] = "cl_khr_device_uuid ";
  uint64_t type = TYPE_GPU;
  char uuid[16] = {[15] = number + 1};
  switch (query) {
    case TYPE: return answer(&type, sizeof type, out, size);
    case NAME: return answer("Simulated GPU", sizeof "Simulated GPU", out, size);
    case DRIVER: return answer(driver, strlen(driver) + 1, out, size);
    case UUID: return answer(uuid, sizeof uuid, out, size);
    case EXTENSIONS:
      real_device_info(device, query, sizeof text - strlen(text), text + strlen(text), NULL);
      return answer(text, strlen(text) + 1, out, size);
  }
  return real_device_info(device, query, room, out, size);
}

static void *no_memory(void *context, uint64_t flags, size_t size, void *host, int *error) {
  *error = ALLOCATION_FAILURE;
  return NULL;
}

static void crash(void) {
  signal(SIGSEGV, SIG_DFL);
  raise(SIGSEGV);
}

static void hang(void) {
  for (;;) pause();
}

static void read_settings(void) {
  Dl_info self;
  char path[4200];
  dladdr(read_settings, &self);
  snprintf(path, sizeof path, "%s.txt", self.dli_fname);
  FILE *file = fopen(path, "r");
  if (fscanf(file, "%4095[^\n] %d %63s %63s", library, &number, driver, fault) != 4) abort();
  fclose(file);
}

static int platform_ids(unsigned room, void ****platforms, unsigned *count) {
  read_settings();
  if (!strcmp(fault, "listing")) crash();
  const char *visible = getenv("CUDA_VISIBLE_DEVICES");
  if (!strcmp(fault, "absent") || (visible && !strchr(visible, '0' + number))) return NO_PLATFORM;

  void *(*find)(const char *) = dlsym(dlopen(library, RTLD_NOW), "clGetExtensionFunctionAddress");
  int (*real)(unsigned, void ****, unsigned *) = find("clIcdGetPlatformIDsKHR");
  int error = real(room, platforms, count);
  if (error || !platforms || real_device_info) return error;
  void **table = *platforms[0];
  uintptr_t page = (uintptr_t)table & -getpagesize();
  mprotect((void *)page, (uintptr_t)&table[ENQUEUE_KERNEL + 1] - page, PROT_READ | PROT_WRITE);
  real_device_info = table[GET_DEVICE_INFO];
  table[GET_DEVICE_INFO] = device_info;
  if (!strcmp(fault, "memory")) table[CREATE_BUFFER] = no_memory;
  if (!strcmp(fault, "crash")) table[ENQUEUE_KERNEL] = crash;
  if (!strcmp(fault, "hang")) table[ENQUEUE_KERNEL] = hang;
  return 0;
}

static int platform_info(Query ***platform, unsigned query, size_t room, void *out, size_t *size) {
  return (*platform)[1](platform, query, room, out, size);
}

void *clGetExtensionFunctionAddress(const char *name) {
  if (!strcmp(name, "clIcdGetPlatformIDsKHR")) return platform_ids;
  return strcmp(name, "clGetPlatformInfo") ? NULL : platform_info;
}
