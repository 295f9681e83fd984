/* What the static libraries call in place of the system's functions. */
#include <stddef.h>

char* sgfkit_codeset(int item) {
  (void)item;
  return "UTF-8";
}

/* On Windows, libarchive then takes the program's code page, which its manifest sets to UTF-8. */
char* sgfkit_locale(int category, const char* name) {
  (void)category;
  (void)name;
  return NULL;
}
