# The layout of the portable zip, and CPack's settings for it.

install(TARGETS assay assay-window RUNTIME DESTINATION .)
if(TARGET assay_keychain)
    install(TARGETS assay_keychain RUNTIME DESTINATION .)
endif()
install(DIRECTORY "${ASSAY_WINDOWS_PREFIX}/bin/" DESTINATION . FILES_MATCHING PATTERN "*.dll" PATTERN "Qt6Test.dll" EXCLUDE
    PATTERN "Qt6SvgWidgets.dll" EXCLUDE PATTERN "data" EXCLUDE)
# conda-forge's runtime libraries contain debug information.
install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\" libstdc++-6.dll libgcc_s_seh-1.dll
    WORKING_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\" COMMAND_ERROR_IS_FATAL ANY)")
foreach(plugin IN ITEMS platforms/qwindows platforms/qoffscreen tls/qschannelbackend iconengines/qsvgicon
        imageformats/qgif imageformats/qico imageformats/qjpeg imageformats/qsvg)
    cmake_path(GET plugin PARENT_PATH plugin_type)
    install(FILES "${ASSAY_WINDOWS_PREFIX}/plugins/${plugin}.dll" DESTINATION "plugins/${plugin_type}")
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/package/qt.conf" "[Paths]\nPrefix = .\n")
install(FILES "${PROJECT_BINARY_DIR}/package/qt.conf" DESTINATION .)
# Qt's catalogs are the same on every platform.
install(FILES "${QT_HOST_PATH}/share/qt6/translations/qtbase_de.qm" "${QT_HOST_PATH}/share/qt6/translations/qtbase_ja.qm"
    DESTINATION translations)

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION . RENAME LICENSE.txt)
install(FILES "${PROJECT_SOURCE_DIR}/packaging/THIRD-PARTY.md" DESTINATION .)
install(DIRECTORY "${ASSAY_WINDOWS_PREFIX}/licenses" DESTINATION .)
# Debian's copyright files refer to these texts instead of containing them.
foreach(license IN ITEMS Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
    install(FILES "/usr/share/common-licenses/${license}" DESTINATION licenses/common-licenses RENAME "${license}.txt")
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "assay-${PROJECT_VERSION}-windows-x86_64")
set(CPACK_STRIP_FILES ON)
include(CPack)
