<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="web" tests="10" timestamp="2026-09-09T09:14:04Z">
  <properties>
    <property name="commit" value="d0691cbbc1be32c435a2ad785f263fe6b981e810"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="Checkout" name="shows the order summary" time="0.594"/>
  <testcase classname="Checkout" name="validates the postcode" time="2.533"/>
  <testcase classname="Checkout" name="pays by card" time="1.127"/>
  <testcase classname="Checkout" name="keeps the basket on reload" time="0.635"/>
  <testcase classname="Search" name="suggests as you type" time="0.301">
    <system-out>09:14:08.892 INFO  Rendered the search box
09:14:08.896 DEBUG Requested suggestions for "t"
09:14:08.897 DEBUG Requested suggestions for "te"
09:14:08.902 DEBUG Requested suggestions for "tea"
09:14:08.904 DEBUG Received 3 products
09:14:08.907 DEBUG Opened the list
09:14:08.908 INFO  Unmounted the search box</system-out>
  </testcase>
  <testcase classname="Search" name="filters by brand" time="0.935"/>
  <testcase classname="Search" name="shows an empty state" time="0.032"/>
  <testcase classname="Account" name="changes the password" time="1.088"/>
  <testcase classname="Account" name="lists past orders" time="0.932"/>
  <testcase classname="Account" name="deletes the account" time="0.749"/>
</testsuite>
