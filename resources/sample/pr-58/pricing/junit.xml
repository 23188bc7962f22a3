<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="pricing" tests="8" timestamp="2026-09-12T09:14:02Z">
  <properties>
    <property name="commit" value="fa9ffa833262729ba27fb4538ca8d14b932e08e1"/>
    <property name="branch" value="pr-58"/>
  </properties>
  <testcase classname="pricing.tests.test_tax" name="test_standard_rate" time="0.005"/>
  <testcase classname="pricing.tests.test_tax" name="test_reduced_rate" time="0.006"/>
  <testcase classname="pricing.tests.test_tax" name="test_rounds_half_even" time="0.023"/>
  <testcase classname="pricing.tests.test_tax" name="test_exempt_items" time="0.073"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[EUR]" time="0.019"/>
  <testcase classname="pricing.tests.test_currency" name="test_converts[JPY]" time="0.028">
    <failure message="KeyError: 'JPY'">price = Money(amount=Decimal('15.00'), code='EUR'), code = 'JPY'

    @pytest.mark.parametrize("code", ["EUR", "JPY", "USD"])
    def test_converts(price, code):
&gt;       assert convert(price, code).code == code

pricing/tests/test_currency.py:8:
_ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

price = Money(amount=Decimal('15.00'), code='EUR'), code = 'JPY'

    def convert(price, code):
        """Returns price in the currency code."""
        amount = price.amount * get_rate(price.code, code)
&gt;       return Money(round(amount, MINOR_UNITS[code]), code)
E       KeyError: 'JPY'

pricing/currency.py:10: KeyError</failure>
  </testcase>
  <testcase classname="pricing.tests.test_currency" name="test_converts[USD]" time="0.045"/>
  <testcase classname="pricing.tests.test_currency" name="test_stale_rates" time="0.123"/>
</testsuite>
