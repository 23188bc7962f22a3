<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="web" tests="10" timestamp="2026-09-12T09:14:04Z">
  <properties>
    <property name="commit" value="fa9ffa833262729ba27fb4538ca8d14b932e08e1"/>
    <property name="branch" value="pr-58"/>
  </properties>
  <testcase classname="Checkout" name="shows the order summary" time="0.758"/>
  <testcase classname="Checkout" name="validates the postcode" time="2.578"/>
  <testcase classname="Checkout" name="pays by card" time="1.320"/>
  <testcase classname="Checkout" name="keeps the basket on reload" time="0.608"/>
  <testcase classname="Search" name="suggests as you type" time="0.309">
    <failure type="TestingLibraryElementError" message='Unable to find role="listbox"'>TestingLibraryElementError: Unable to find role="listbox"
    at waitFor (node_modules/@testing-library/dom/dist/wait-for.js:163:27)
    at Object.&lt;anonymous&gt; (web/src/search.test.ts:4:25)</failure>
    <system-out>09:14:09.264 INFO  Rendered the search box
09:14:09.268 DEBUG Requested suggestions for "t"
09:14:09.270 DEBUG Requested suggestions for "te"
09:14:09.272 DEBUG Requested suggestions for "tea"
09:14:09.277 DEBUG Received 3 products
09:14:09.283 DEBUG Discarded the response for "tea" as out of order
09:14:09.284 INFO  Unmounted the search box</system-out>
  </testcase>
  <testcase classname="Search" name="filters by brand" time="0.757"/>
  <testcase classname="Search" name="shows an empty state" time="0.038"/>
  <testcase classname="Account" name="changes the password" time="1.032"/>
  <testcase classname="Account" name="lists past orders" time="0.974"/>
  <testcase classname="Account" name="deletes the account" time="0.727"/>
</testsuite>
