<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="web" tests="10" timestamp="2026-09-07T09:14:04Z">
  <properties>
    <property name="commit" value="9490c3498c2e4d7a2b2a78c13ba0fdb1278b3076"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="Checkout" name="shows the order summary" time="0.765"/>
  <testcase classname="Checkout" name="validates the postcode" time="2.479"/>
  <testcase classname="Checkout" name="pays by card" time="0.946"/>
  <testcase classname="Checkout" name="keeps the basket on reload" time="0.684"/>
  <testcase classname="Search" name="suggests as you type" time="0.328">
    <system-out>09:14:08.876 INFO  Rendered the search box
09:14:08.882 DEBUG Requested suggestions for "t"
09:14:08.887 DEBUG Requested suggestions for "te"
09:14:08.888 DEBUG Requested suggestions for "tea"
09:14:08.893 DEBUG Received 3 products
09:14:08.896 DEBUG Opened the list
09:14:08.902 INFO  Unmounted the search box</system-out>
  </testcase>
  <testcase classname="Search" name="filters by brand" time="0.915"/>
  <testcase classname="Search" name="shows an empty state" time="0.040"/>
  <testcase classname="Account" name="changes the password" time="1.014"/>
  <testcase classname="Account" name="lists past orders" time="0.802"/>
  <testcase classname="Account" name="deletes the account" time="0.572"/>
</testsuite>
