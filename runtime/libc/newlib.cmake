# Unpacks newlib into the build folder, and chooses the parts of it to compile.

set(EZE_NEWLIB_SOURCE /usr/src/newlib/newlib-3.3.0.tar.xz
  CACHE PATH "newlib 3.3's sources, as a tarball or an unpacked folder")
set(newlib ${CMAKE_CURRENT_BINARY_DIR}/newlib)

function(unpack_newlib)
  if(NOT EXISTS ${EZE_NEWLIB_SOURCE})
    message(FATAL_ERROR "${EZE_NEWLIB_SOURCE} is missing: install Debian's "
      "newlib-source, or give another path with -DEZE_NEWLIB_SOURCE=")
  endif()
  set(tree ${EZE_NEWLIB_SOURCE})
  set(scratch ${newlib}-unpacked)
  if(NOT IS_DIRECTORY ${tree})
    file(ARCHIVE_EXTRACT INPUT ${tree} DESTINATION ${scratch}
      PATTERNS */newlib/lib[cm]/* */COPYING.NEWLIB)
    file(GLOB tree ${scratch}/*)
  endif()
  file(REMOVE_RECURSE ${newlib})
  file(COPY ${tree}/newlib/libc ${tree}/newlib/libm DESTINATION ${newlib}
    NO_SOURCE_PERMISSIONS REGEX "/(iconv|libc/machine|libc/sys|test)$" EXCLUDE)
  file(COPY ${tree}/COPYING.NEWLIB DESTINATION ${newlib} NO_SOURCE_PERMISSIONS)
  file(REMOVE_RECURSE ${scratch})

  # errno is a variable of its own here, so that setting it does not link the
  # structure that holds all of newlib's other state.
  file(GLOB sources ${newlib}/lib[cm]/*/*.[ch])
  foreach(source IN LISTS sources)
    file(READ ${source} text)
    if(text MATCHES "->_errno")
      string(REGEX REPLACE "[A-Za-z_]+->_errno" "errno" text "${text}")
      file(WRITE ${source} "${text}")
    endif()
  endforeach()

  # eze-run lets a program open files under the current folder only.
  file(READ ${newlib}/libc/include/stdio.h text)
  string(REPLACE "\"/tmp\"" "\".\"" text "${text}")
  file(WRITE ${newlib}/libc/include/stdio.h "${text}")
endfunction()

# Its licences ask that their notices go with the library and its headers.
install(FILES ${newlib}/COPYING.NEWLIB DESTINATION share/doc/eze)

file(MD5 ${CMAKE_CURRENT_LIST_FILE} recipe)
if(NOT EXISTS ${newlib} OR NOT EZE_NEWLIB_UNPACKED STREQUAL "${recipe} ${EZE_NEWLIB_SOURCE}")
  unpack_newlib()
  set(EZE_NEWLIB_UNPACKED "${recipe} ${EZE_NEWLIB_SOURCE}" CACHE INTERNAL "")
endif()

# Its headers, but for ours and Clang's.
file(COPY ${newlib}/libc/include DESTINATION ${EZE_SYSROOT}
  REGEX "/include/(_newlib_version|ctype|malloc|newlib|setjmp|stdatomic|tgmath)\\.h$" EXCLUDE)

# newlib_sources(LIST FOLDER PATTERN... [EXCEPT REGEX...])
# Appends the sources of FOLDER whose stems match.
function(newlib_sources result folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" EXCEPT)
  list(TRANSFORM arg_UNPARSED_ARGUMENTS REPLACE "(.+)" "${newlib}/${folder}/\\1.c" OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  foreach(exception IN LISTS arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${exception}\\.c$")
  endforeach()
  set(${result} ${${result}} ${sources} PARENT_SCOPE)
endfunction()

newlib_sources(newlib_c libc/ctype ctype_ isw* towlower towupper wc*)
newlib_sources(newlib_c libc/locale locale localeconv timelocal)
newlib_sources(newlib_c libc/misc ffs)
newlib_sources(newlib_c libc/reent renamer)
newlib_sources(newlib_c libc/search bsearch qsort qsort_r)
newlib_sources(newlib_c libc/signal signal)
newlib_sources(newlib_c libc/stdio
  clearerr fclose fdopen feof ferror fflush fgetc fgetpos fgets fileno flags
  fmemopen fopen fread freopen fseek fseeko fsetpos ftell ftello fwalk getc getc_u
  getchar getdelim getline gets makebuf refill remove rename rewind rget setbuf
  setlinebuf setvbuf stdio tmpfile tmpnam ungetc wbuf wsetup
  fgetwc fgetws fputwc fputws fwide getwc getwchar putwc putwchar ungetwc)
newlib_sources(newlib_c libc/stdlib
  _Exit abs atoll btowc div environ envlock getenv* getopt imaxabs imaxdiv itoa
  labs ldiv llabs lldiv mb* putenv* ?rand48 rand48 rand_r random seed48 setenv*
  strtoimax strtol strtoll* strtoul* strtoumax system utoa wcrtomb wcs*mbs*
  wcsto?max wcstol wcstoll* wcstoul* wctob wctomb*)
newlib_sources(newlib_c libc/string *
  EXCEPT [a-z]+_l memcpy memmove memset strtok wcs?width)
newlib_sources(newlib_c libc/time * EXCEPT strptime)

# Ours replace the commonest float functions.
set(replaced "(sin|cos|tan|exp|exp2|log|log2|log10|pow|sqrt|fma|rem_pio2)")
newlib_sources(newlib_m libm/math * EXCEPT [esw]f_${replaced} kf_rem_pio2 kf_tan k_standard)
newlib_sources(newlib_m libm/common s_* sf_* *l math_err* nexttoward*
  EXCEPT sf_${replaced} s_fma [a-z0-9_]+_data)
newlib_sources(newlib_m libm/complex *)
newlib_sources(newlib_m libm/fenv fe* EXCEPT fenv_stub)
