assay_add_layer(assay_panes
    DEPENDS assay_widgets assay_session assay_export
    SOURCES
        coverage/coveragepane.cpp coverage/coveragepane.h
        coverage/coveragetreeview.cpp coverage/coveragetreeview.h
        coverage/sourcemodel.cpp coverage/sourcemodel.h
        coverage/sourcepanel.cpp coverage/sourcepanel.h
        coverage/sourcetable.cpp coverage/sourcetable.h
        detail/detailheader.cpp detail/detailheader.h
        detail/detailpane.cpp detail/detailpane.h
        detail/detailtabs.cpp detail/detailtabs.h
        detail/difftable.cpp detail/difftable.h
        detail/failureview.cpp detail/failureview.h
        detail/fieldtable.cpp detail/fieldtable.h
        detail/filestab.cpp detail/filestab.h
        detail/headerindicators.cpp detail/headerindicators.h
        detail/imagecontrols.cpp detail/imagecontrols.h
        detail/imageview.cpp detail/imageview.h
        detail/listtab.cpp detail/listtab.h
        detail/preview.cpp detail/preview.h
        detail/previewpanel.cpp detail/previewpanel.h
        detail/propertiestab.cpp detail/propertiestab.h
        detail/rowlist.cpp detail/rowlist.h
        detail/selectedtest.h
        detail/snippet.cpp detail/snippet.h
        detail/spanstab.cpp detail/spanstab.h
        detail/stepstab.cpp detail/stepstab.h
        detail/textpanel.cpp detail/textpanel.h
        detail/textwriter.cpp detail/textwriter.h
        detail/traceoutline.cpp detail/traceoutline.h
        detail/tracewriter.cpp detail/tracewriter.h
        detail/waterfall.cpp detail/waterfall.h
        list/emptystatemessage.cpp list/emptystatemessage.h
        list/filterbar.cpp list/filterbar.h
        list/listpane.cpp list/listpane.h
        list/listviewstate.cpp list/listviewstate.h
        list/outcomefilterbutton.cpp list/outcomefilterbutton.h
        list/testdelegate.cpp list/testdelegate.h
        list/testspane.cpp list/testspane.h
        list/testview.cpp list/testview.h
        matrix/matrixpane.cpp matrix/matrixpane.h
        matrix/matrixtable.cpp matrix/matrixtable.h
        problems/problempanel.cpp problems/problempanel.h
        sidebar/rundelegate.cpp sidebar/rundelegate.h
        sidebar/runselector.cpp sidebar/runselector.h
        sidebar/sidebar.cpp sidebar/sidebar.h
        sidebar/sidebardelegate.cpp sidebar/sidebardelegate.h
        sidebar/testtreeview.cpp sidebar/testtreeview.h
        timing/histogram.cpp timing/histogram.h
        timing/slowestlist.cpp timing/slowestlist.h
        timing/timelinechart.cpp timing/timelinechart.h
        timing/timewindow.cpp timing/timewindow.h
        timing/timingpane.cpp timing/timingpane.h
        welcome/dropzone.cpp welcome/dropzone.h
        welcome/welcomepage.cpp welcome/welcomepage.h
)
