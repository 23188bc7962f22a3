include(GNUInstallDirs)

set(packaging_directory "${CMAKE_CURRENT_LIST_DIR}")
set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor")

install(TARGETS assay)
if(TARGET assay_window_module)
    install(TARGETS assay_window_module DESTINATION lib/assay) # app/windowloader.cpp looks for it there.
endif()
if(TARGET assay_keychain)
    install(TARGETS assay_keychain DESTINATION lib/assay) # model/ci/common/tokenstore.cpp looks for it there.
endif()
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${packaging_directory}/THIRD-PARTY.md" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/assay")
install(FILES "${packaging_directory}/assay.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${packaging_directory}/completions/assay.bash"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME assay)
install(FILES "${packaging_directory}/completions/_assay" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
install(FILES "${packaging_directory}/desktop/assay.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${packaging_directory}/desktop/local.assay.assay.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${packaging_directory}/desktop/assay-mime.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME assay.xml)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/assay.svg" DESTINATION "${icons}/scalable/apps")
foreach(size 48 128)
    install(FILES "${packaging_directory}/desktop/assay-${size}.png" DESTINATION "${icons}/${size}x${size}/apps" RENAME assay.png)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include("${packaging_directory}/Packages.cmake")
endif()
