<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="pricing" tests="8" timestamp="2026-09-11T09:14:02Z">
  <properties>
    <property name="commit" value="31eb18ce979c2d368ce17c589055662cd9d84f24"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="pricing.tests.test_tax" name="test_standard_rate" time="0.003"/>
  <testcase classname="pricing.tests.test_tax" name="test_reduced_rate" time="0.006"/>
  <testcase classname="pricing.tests.test_tax" name="test_rounds_half_even" time="0.025"/>
  <testcase classname="pricing.tests.test_tax" name="test_exempt_items" time="0.058"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[EUR]" time="0.018"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[JPY]" time="0.024"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[USD]" time="0.038"/>
  <testcase classname="pricing.tests.test_currency" name="test_stale_rates" time="0.133"/>
</testsuite>
