AC_INIT([imagenim], [1.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([.aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects serial-tests tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([cbrtf], [m])
AC_SEARCH_LIBS([dlopen], [dl])

PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([GAME], [glib-2.0 >= 2.72 ncursesw libpng libjpeg zlib lcms2 libexif])

dnl IMAGENIM_OPTIONAL(name, PREFIX, modules, what is left out)
AC_DEFUN([IMAGENIM_OPTIONAL], [
  AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [do not $4])])
  AS_IF([test "x$with_$1" != xno],
    [PKG_CHECK_MODULES([$2], [$3], [with_$1=yes; AC_DEFINE([HAVE_$2])],
      [AS_IF([test "x$with_$1" = xyes], [AC_MSG_ERROR([--with-$1 needs $3])], [with_$1=no])])])
])
IMAGENIM_OPTIONAL([libheif], [LIBHEIF], [libheif], [read HEIC and AVIF pictures])
IMAGENIM_OPTIONAL([libwebp], [LIBWEBP], [libwebp libwebpdemux], [read WebP pictures])
IMAGENIM_OPTIONAL([host], [HALL], [libssh >= 0.9.6 sqlite3 >= 3.37], [build imagenim-host])
AM_CONDITIONAL([WITH_HOST], [test "x$with_host" = xyes])

test_modules='check vterm'
AS_IF([test "x$with_libwebp" = xyes], [test_modules="$test_modules libwebpmux"])
PKG_CHECK_MODULES([TEST], [$test_modules], [can_test=yes], [can_test=no])
AM_CONDITIONAL([CAN_TEST], [test "x$can_test" = xyes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
AC_MSG_NOTICE([HEIC and AVIF: $with_libheif; WebP: $with_libwebp; host: $with_host; tests: $can_test])
