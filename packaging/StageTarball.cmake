# CPack runs this on the installed files. It adds Qt's plugins and every library but the C and C++ runtimes, so that
# the tarball runs wherever it is extracted.
cmake_policy(VERSION 4.4)
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
    return()
endif()

set(root "${CPACK_TEMPORARY_DIRECTORY}")
set(private "${root}/lib/assay")

set(plugins)
foreach(name platforms/libqxcb platforms/libqoffscreen imageformats/libqgif imageformats/libqjpeg imageformats/libqsvg
        iconengines/libqsvgicon tls/libqopensslbackend platforminputcontexts/libcomposeplatforminputcontextplugin
        platforminputcontexts/libibusplatforminputcontextplugin
        platforms/libqwayland-generic wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient
        # Qt draws no title bar on Wayland without this one.
        wayland-graphics-integration-client/libqt-plugin-wayland-egl)
    cmake_path(GET name PARENT_PATH kind)
    file(COPY "${CPACK_ASSAY_QT_PLUGINS}/${name}.so" DESTINATION "${private}/plugins/${kind}")
    list(APPEND plugins "${CPACK_ASSAY_QT_PLUGINS}/${name}.so")
endforeach()
# Qt's translations, for the standard buttons and the file dialog.
set(catalogs "${CPACK_ASSAY_QT_TRANSLATIONS}/qtbase_de.qm" "${CPACK_ASSAY_QT_TRANSLATIONS}/qtbase_ja.qm")
file(COPY ${catalogs} DESTINATION "${private}/translations")
file(WRITE "${root}/bin/qt.conf" "[Paths]\nPrefix=../lib/assay\n")

# Qt's TLS plugin and QtKeychain load these at run time.
set(loaded_libraries libssl.so.3 libsecret-1.so.0)
list(TRANSFORM loaded_libraries PREPEND "${CPACK_ASSAY_QT_LIBRARIES}/")

# The system's EGL driver requires the system's libwayland.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${root}/bin/assay" "${private}/assay-keychain"
    MODULES "${private}/libassay-window.so" ${plugins} LIBRARIES ${loaded_libraries}
    RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^libwayland-" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")

# A compiler from outside the system may put its own libgomp first on the path, whose licence dpkg does not know.
function(prefer_system_library library result)
    cmake_path(GET library FILENAME name)
    if(EXISTS "${CPACK_ASSAY_QT_LIBRARIES}/${name}")
        set(library "${CPACK_ASSAY_QT_LIBRARIES}/${name}")
    endif()
    set(${result} "${library}" PARENT_SCOPE)
endfunction()
list(APPEND libraries ${loaded_libraries})
list(TRANSFORM libraries APPLY prefer_system_library)

set(licences "${root}/share/doc/assay/licences")
file(MAKE_DIRECTORY "${licences}")
foreach(library IN LISTS libraries plugins catalogs)
    file(REAL_PATH "${library}" real)
    if(library IN_LIST libraries)
        cmake_path(GET library FILENAME name)
        file(COPY_FILE "${real}" "${private}/${name}")
    endif()

    # dpkg may know the file with or without /usr in front.
    string(REGEX REPLACE "^/usr" "*" pattern "${real}")
    execute_process(COMMAND dpkg-query --search "${pattern}" OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    if(package AND EXISTS "/usr/share/doc/${package}/copyright")
        file(COPY_FILE "/usr/share/doc/${package}/copyright" "${licences}/${package}")
    else()
        message(WARNING "Found no licence for ${library}. Add it before passing the tarball on.")
    endif()
endforeach()
if(EXISTS /usr/share/common-licenses)
    file(COPY /usr/share/common-licenses DESTINATION "${licences}")
endif()
