# CPack runs this on the installed files. It applies Debian's conventions to them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(doc "${share}/doc/assay")

foreach(binary bin/assay lib/assay/assay-keychain lib/assay/libassay-window.so)
    file(RPATH_REMOVE FILE "${CPACK_TEMPORARY_DIRECTORY}/usr/${binary}")
endforeach()
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
file(RENAME "${doc}/LICENSE" "${doc}/copyright")

set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog" "assay (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Package Assay ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD "${doc}/changelog" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n "${doc}/changelog" "${share}/man/man1/assay.1" COMMAND_ERROR_IS_FATAL ANY)
