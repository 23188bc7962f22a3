# CPack's settings for the .deb and the tarball.

# The tarball's library directory. Unlike a RUNPATH, an RPATH also applies to transitive dependencies.
set_target_properties(assay PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/assay")
set_target_properties(assay_keychain assay_window_module PROPERTIES INSTALL_RPATH "$ORIGIN")
foreach(program IN ITEMS assay assay_keychain assay_window_module)
    target_link_options(${program} PRIVATE "LINKER:--disable-new-dtags" "LINKER:-z,relro,-z,now")
    # CMake pads an RPATH that it rewrites on installation with empty entries, which load from the working directory.
    set_target_properties(${program} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
    if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
        set_property(TARGET ${program} APPEND PROPERTY INSTALL_RPATH ${CMAKE_BUILD_RPATH})
    endif()
endforeach()

# The .deb's required Maintainer field defaults to the builder's Git address.
execute_process(COMMAND git config user.email WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE builder_email OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT builder_email)
    set(builder_email "root@localhost")
endif()
set(ASSAY_PACKAGE_CONTACT "The Assay authors <${builder_email}>" CACHE STRING "The .deb's Maintainer field")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME assay)
set(CPACK_PACKAGE_VENDOR "The Assay authors")
set(CPACK_PACKAGE_CONTACT "${ASSAY_PACKAGE_CONTACT}")
set(CPACK_PACKAGE_FILE_NAME "assay-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop explorer for test results")
set(CPACK_PACKAGE_DESCRIPTION
"Assay opens a CI run's directory or archive and shows what broke, why, whether it
is new, whether it is flaky, and what it logged. It reads JUnit, NUnit,
xUnit.net, TRX, CTest, TUnit and other formats, and its commands summarise,
compare and export results without a display.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/StageDeb.cmake" "${CMAKE_CURRENT_LIST_DIR}/StageTarball.cmake")
set(CPACK_ASSAY_QT_LIBRARIES "${QT6_INSTALL_PREFIX}")
cmake_path(APPEND CPACK_ASSAY_QT_LIBRARIES "${QT6_INSTALL_LIBS}")
set(CPACK_ASSAY_QT_PLUGINS "${QT6_INSTALL_PREFIX}")
cmake_path(APPEND CPACK_ASSAY_QT_PLUGINS "${QT6_INSTALL_PLUGINS}")
set(CPACK_ASSAY_QT_TRANSLATIONS "${QT6_INSTALL_PREFIX}")
cmake_path(APPEND CPACK_ASSAY_QT_TRANSLATIONS "${QT6_INSTALL_TRANSLATIONS}")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins at run time, where dpkg-shlibdeps cannot see. Before Qt 6.7, libqt6svg6 holds the SVG ones.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.7), ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, qt6-translations-l10n, libsecret-1-0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring | kwalletmanager")

include(CPack)
