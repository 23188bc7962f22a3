<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="pricing" tests="8" timestamp="2026-09-08T09:14:02Z">
  <properties>
    <property name="commit" value="0b0a9bbcaadf246da885b1c235423a0e4e14cec1"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="pricing.tests.test_tax" name="test_standard_rate" time="0.005"/>
  <testcase classname="pricing.tests.test_tax" name="test_reduced_rate" time="0.005"/>
  <testcase classname="pricing.tests.test_tax" name="test_rounds_half_even" time="0.026"/>
  <testcase classname="pricing.tests.test_tax" name="test_exempt_items" time="0.059"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[EUR]" time="0.024"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[JPY]" time="0.020"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[USD]" time="0.040"/>
  <testcase classname="pricing.tests.test_currency" name="test_stale_rates" time="0.146"/>
</testsuite>
