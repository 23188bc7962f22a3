add_subdirectory(widgets)
add_subdirectory(panes)
add_subdirectory(dialogs)
