AC_INIT([imagenim], [1.2])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([.aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects serial-tests tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([cbrtf], [m])
AC_SEARCH_LIBS([dlopen], [dl])
AC_CHECK_FUNCS([mallopt prctl clock_getcpuclockid pthread_setattr_default_np])

PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([GAME], [glib-2.0 >= 2.72 ncursesw >= 5.9 libpng >= 1.6.32 libjpeg >= 2.0 dnl
zlib >= 1.2 lcms2 >= 2.9 libexif >= 0.6.21])
dnl The IJG's libjpeg has the same name and a higher number, but cannot read a colour profile.
PKG_CHECK_EXISTS([libjpeg >= 6],
  [AC_MSG_ERROR([imagenim needs libjpeg-turbo, and pkg-config finds another libjpeg])])

dnl IMAGENIM_OPTIONAL(name, PREFIX, modules, what is left out)
AC_DEFUN([IMAGENIM_OPTIONAL], [
  AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [do not $4])])
  AS_IF([test "x$with_$1" != xno],
    [PKG_CHECK_MODULES([$2], [$3], [with_$1=yes; AC_DEFINE([HAVE_$2])],
      [AS_IF([test "x$with_$1" = xyes], [AC_MSG_ERROR([--with-$1 needs $3])], [with_$1=no])])])
])
IMAGENIM_OPTIONAL([libheif], [LIBHEIF], [libheif >= 1.12], [read HEIC and AVIF pictures])
IMAGENIM_OPTIONAL([libwebp], [LIBWEBP], [libwebp >= 0.5 libwebpdemux], [read WebP pictures])
IMAGENIM_OPTIONAL([host], [HALL], [libssh >= 0.9.6 sqlite3 >= 3.37 icu-uc >= 66 icu-i18n],
  [build imagenim-host])
AM_CONDITIONAL([WITH_HOST], [test "x$with_host" = xyes])

dnl libheif would add 7 ms to every start, so it is loaded when first needed. macOS does not search
dnl Homebrew's folder, so there it is linked, and dlopen finds it in the program itself.
AC_CHECK_DECL([__APPLE__],
  [AC_DEFINE([LIBHEIF_FILE], [NULL])
   GAME_LIBS="$GAME_LIBS $LIBHEIF_LIBS"],
  [AC_DEFINE([LIBHEIF_FILE], ["libheif.so.1"])],
  [[#include <stddef.h>]])

test_modules='check >= 0.11 vterm >= 0.1'
AS_IF([test "x$with_libwebp" = xyes], [test_modules="$test_modules libwebpmux"])
PKG_CHECK_MODULES([TEST], [$test_modules], [can_test=yes], [can_test=no])
AM_CONDITIONAL([CAN_TEST], [test "x$can_test" = xyes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
AC_MSG_NOTICE([HEIC and AVIF: $with_libheif; WebP: $with_libwebp; host: $with_host; tests: $can_test])
