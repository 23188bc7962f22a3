<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="web" tests="10" timestamp="2026-09-11T09:14:04Z">
  <properties>
    <property name="commit" value="31eb18ce979c2d368ce17c589055662cd9d84f24"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="Checkout" name="shows the order summary" time="0.752"/>
  <testcase classname="Checkout" name="validates the postcode" time="2.961"/>
  <testcase classname="Checkout" name="pays by card" time="0.940"/>
  <testcase classname="Checkout" name="keeps the basket on reload" time="0.620"/>
  <testcase classname="Search" name="suggests as you type" time="0.348">
    <system-out>09:14:09.276 INFO  Rendered the search box
09:14:09.278 DEBUG Requested suggestions for "t"
09:14:09.279 DEBUG Requested suggestions for "te"
09:14:09.282 DEBUG Requested suggestions for "tea"
09:14:09.285 DEBUG Received 3 products
09:14:09.287 DEBUG Opened the list
09:14:09.288 INFO  Unmounted the search box</system-out>
  </testcase>
  <testcase classname="Search" name="filters by brand" time="0.732"/>
  <testcase classname="Search" name="shows an empty state" time="0.035"/>
  <testcase classname="Account" name="changes the password" time="1.141"/>
  <testcase classname="Account" name="lists past orders" time="0.884"/>
  <testcase classname="Account" name="deletes the account" time="0.580"/>
</testsuite>
