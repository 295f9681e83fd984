/* What the static libraries call in place of the system's functions. */
#include <wchar.h>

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

/* A name that is not UTF-8 keeps its backslashes, which may be halves of characters in CP932. */
wchar_t* sgfkit_find_wide(const wchar_t* text, wchar_t wanted) {
  return wcschr(text, 0xFFFD) != NULL ? NULL : wcschr(text, wanted);
}
