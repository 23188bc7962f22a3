<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="web" tests="10" timestamp="2026-09-08T09:14:04Z">
  <properties>
    <property name="commit" value="0b0a9bbcaadf246da885b1c235423a0e4e14cec1"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="Checkout" name="shows the order summary" time="0.613"/>
  <testcase classname="Checkout" name="validates the postcode" time="3.048"/>
  <testcase classname="Checkout" name="pays by card" time="1.254"/>
  <testcase classname="Checkout" name="keeps the basket on reload" time="0.663"/>
  <testcase classname="Search" name="suggests as you type" time="0.344">
    <failure type="TestingLibraryElementError" message='Unable to find role="listbox"'>TestingLibraryElementError: Unable to find role="listbox"
    at waitFor (node_modules/@testing-library/dom/dist/wait-for.js:163:27)
    at Object.&lt;anonymous&gt; (web/src/search.test.ts:4:25)</failure>
    <system-out>09:14:09.581 INFO  Rendered the search box
09:14:09.585 DEBUG Requested suggestions for "t"
09:14:09.587 DEBUG Requested suggestions for "te"
09:14:09.592 DEBUG Requested suggestions for "tea"
09:14:09.597 DEBUG Received 3 products
09:14:09.602 DEBUG Discarded the response for "tea" as out of order
09:14:09.606 INFO  Unmounted the search box</system-out>
  </testcase>
  <testcase classname="Search" name="filters by brand" time="0.870"/>
  <testcase classname="Search" name="shows an empty state" time="0.033"/>
  <testcase classname="Account" name="changes the password" time="0.937"/>
  <testcase classname="Account" name="lists past orders" time="0.895"/>
  <testcase classname="Account" name="deletes the account" time="0.629"/>
</testsuite>
