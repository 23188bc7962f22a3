<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-10T09:14:01Z">
  <properties>
    <property name="commit" value="54a42736ac31687c5be960ed5790e70215033b4f"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.109">
    <system-out>09:14:01.005 INFO  Database listening on port 39579
09:14:01.009 DEBUG Applied migration 0033_prices
09:14:01.014 DEBUG Applied migration 0034_addresses
09:14:01.016 DEBUG Applied migration 0035_products
09:14:01.020 DEBUG Applied migration 0036_customers
09:14:01.023 DEBUG Applied migration 0037_warehouses
09:14:01.027 DEBUG Applied migration 0038_sessions
09:14:01.031 DEBUG Applied migration 0039_orders
09:14:01.033 DEBUG Applied migration 0040_coupons
09:14:01.038 DEBUG Applied migration 0041_gift_cards
09:14:01.040 INFO  Loaded 24 products
09:14:01.042 INFO  Loaded warehouses: main
09:14:01.043 DEBUG Began the transaction
09:14:01.045 DEBUG Reserving teapot
09:14:01.048 DEBUG Reserved teapot
09:14:01.053 DEBUG Rolled back the transaction
09:14:01.054 DEBUG Returned the connection
09:14:01.057 DEBUG Closed the pool
09:14:01.059 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.369">
    <system-out>09:14:01.113 INFO  Database listening on port 59289
09:14:01.115 DEBUG Applied migration 0033_prices
09:14:01.116 DEBUG Applied migration 0034_addresses
09:14:01.122 DEBUG Applied migration 0035_products
09:14:01.126 DEBUG Applied migration 0036_customers
09:14:01.130 DEBUG Applied migration 0037_warehouses
09:14:01.134 DEBUG Applied migration 0038_sessions
09:14:01.140 DEBUG Applied migration 0039_orders
09:14:01.145 DEBUG Applied migration 0040_coupons
09:14:01.147 DEBUG Applied migration 0041_gift_cards
09:14:01.151 INFO  Loaded 24 products
09:14:01.154 INFO  Loaded warehouses: main
09:14:01.157 DEBUG Began the transaction
09:14:01.158 DEBUG Reserving teapot
09:14:01.162 DEBUG Reserved teapot
09:14:01.165 DEBUG Rolled back the transaction
09:14:01.170 DEBUG Returned the connection
09:14:01.173 DEBUG Closed the pool
09:14:01.175 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.056"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.699"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.664"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.088"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.046"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.568">
    <system-out>09:14:03.034 INFO  Database listening on port 45369
09:14:03.040 DEBUG Applied migration 0033_prices
09:14:03.044 DEBUG Applied migration 0034_addresses
09:14:03.048 DEBUG Applied migration 0035_products
09:14:03.051 DEBUG Applied migration 0036_customers
09:14:03.052 DEBUG Applied migration 0037_warehouses
09:14:03.054 DEBUG Applied migration 0038_sessions
09:14:03.055 DEBUG Applied migration 0039_orders
09:14:03.059 DEBUG Applied migration 0040_coupons
09:14:03.065 DEBUG Applied migration 0041_gift_cards
09:14:03.069 INFO  Loaded 24 products
09:14:03.074 INFO  Loaded warehouses: main
09:14:03.078 DEBUG Began the transaction
09:14:03.079 INFO  POST /orders
09:14:03.080 DEBUG Reserving teapot
09:14:03.084 DEBUG Reserved teapot
09:14:03.089 INFO  Responded with 201
09:14:03.093 DEBUG Rolled back the transaction
09:14:03.097 DEBUG Returned the connection
09:14:03.099 DEBUG Closed the pool
09:14:03.100 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.073">
    <system-out>09:14:03.602 INFO  Database listening on port 37750
09:14:03.608 DEBUG Applied migration 0033_prices
09:14:03.609 DEBUG Applied migration 0034_addresses
09:14:03.615 DEBUG Applied migration 0035_products
09:14:03.621 DEBUG Applied migration 0036_customers
09:14:03.627 DEBUG Applied migration 0037_warehouses
09:14:03.631 DEBUG Applied migration 0038_sessions
09:14:03.632 DEBUG Applied migration 0039_orders
09:14:03.637 DEBUG Applied migration 0040_coupons
09:14:03.638 DEBUG Applied migration 0041_gift_cards
09:14:03.639 INFO  Loaded 24 products
09:14:03.641 INFO  Loaded warehouses: main
09:14:03.643 DEBUG Began the transaction
09:14:03.648 INFO  POST /orders
09:14:03.649 DEBUG Reserving kettle
09:14:03.655 DEBUG Reserved kettle
09:14:03.661 INFO  Responded with 201
09:14:03.664 DEBUG Rolled back the transaction
09:14:03.666 DEBUG Returned the connection
09:14:03.672 DEBUG Closed the pool
09:14:03.675 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.118">
    <skipped message="Needs a local mail server"/>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.318"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.141"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.181"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.453">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithCoupon(CartTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.164">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithGiftCard(CartTest.java:13)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.782"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.541"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="1.352"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.245"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.539"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.473"/>
  <system-out>09:14:01.010 INFO  Starting the shop API
09:14:01.064 INFO  Listening on port 8080</system-out>
</testsuite>
