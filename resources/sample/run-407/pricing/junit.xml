<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="pricing" tests="8" timestamp="2026-09-07T09:14:02Z">
  <properties>
    <property name="commit" value="9490c3498c2e4d7a2b2a78c13ba0fdb1278b3076"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="pricing.tests.test_tax" name="test_standard_rate" time="0.005"/>
  <testcase classname="pricing.tests.test_tax" name="test_reduced_rate" time="0.007"/>
  <testcase classname="pricing.tests.test_tax" name="test_rounds_half_even" time="0.022"/>
  <testcase classname="pricing.tests.test_tax" name="test_exempt_items" time="0.064"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[EUR]" time="0.018"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[JPY]" time="0.020"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[USD]" time="0.041"/>
  <testcase classname="pricing.tests.test_currency" name="test_stale_rates" time="0.118"/>
</testsuite>
