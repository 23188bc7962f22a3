<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="web" tests="10" timestamp="2026-09-10T09:14:04Z">
  <properties>
    <property name="commit" value="54a42736ac31687c5be960ed5790e70215033b4f"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="Checkout" name="shows the order summary" time="0.723"/>
  <testcase classname="Checkout" name="validates the postcode" time="2.378"/>
  <testcase classname="Checkout" name="pays by card" time="1.012"/>
  <testcase classname="Checkout" name="keeps the basket on reload" time="0.670"/>
  <testcase classname="Search" name="suggests as you type" time="0.341">
    <failure type="TestingLibraryElementError" message='Unable to find role="listbox"'>TestingLibraryElementError: Unable to find role="listbox"
    at waitFor (node_modules/@testing-library/dom/dist/wait-for.js:163:27)
    at Object.&lt;anonymous&gt; (web/src/search.test.ts:4:25)</failure>
    <system-out>09:14:08.784 INFO  Rendered the search box
09:14:08.787 DEBUG Requested suggestions for "t"
09:14:08.789 DEBUG Requested suggestions for "te"
09:14:08.795 DEBUG Requested suggestions for "tea"
09:14:08.799 DEBUG Received 3 products
09:14:08.802 DEBUG Discarded the response for "tea" as out of order
09:14:08.804 INFO  Unmounted the search box</system-out>
  </testcase>
  <testcase classname="Search" name="filters by brand" time="0.812"/>
  <testcase classname="Search" name="shows an empty state" time="0.040"/>
  <testcase classname="Account" name="changes the password" time="1.186"/>
  <testcase classname="Account" name="lists past orders" time="0.801"/>
  <testcase classname="Account" name="deletes the account" time="0.623"/>
</testsuite>
