<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-11T09:14:00Z">
  <properties>
    <property name="commit" value="31eb18ce979c2d368ce17c589055662cd9d84f24"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.076">
    <system-out>09:14:00.006 INFO  Database listening on port 42339
09:14:00.011 DEBUG Applied migration 0033_prices
09:14:00.012 DEBUG Applied migration 0034_addresses
09:14:00.014 DEBUG Applied migration 0035_products
09:14:00.018 DEBUG Applied migration 0036_customers
09:14:00.020 DEBUG Applied migration 0037_warehouses
09:14:00.023 DEBUG Applied migration 0038_sessions
09:14:00.025 DEBUG Applied migration 0039_orders
09:14:00.027 DEBUG Applied migration 0040_coupons
09:14:00.031 DEBUG Applied migration 0041_gift_cards
09:14:00.033 INFO  Loaded 24 products
09:14:00.036 INFO  Loaded warehouses: main
09:14:00.039 DEBUG Began the transaction
09:14:00.040 DEBUG Reserving teapot
09:14:00.045 DEBUG Reserved teapot
09:14:00.049 DEBUG Rolled back the transaction
09:14:00.054 DEBUG Returned the connection
09:14:00.056 DEBUG Closed the pool
09:14:00.058 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.263">
    <system-out>09:14:00.076 INFO  Database listening on port 54568
09:14:00.081 DEBUG Applied migration 0033_prices
09:14:00.083 DEBUG Applied migration 0034_addresses
09:14:00.087 DEBUG Applied migration 0035_products
09:14:00.088 DEBUG Applied migration 0036_customers
09:14:00.090 DEBUG Applied migration 0037_warehouses
09:14:00.091 DEBUG Applied migration 0038_sessions
09:14:00.096 DEBUG Applied migration 0039_orders
09:14:00.098 DEBUG Applied migration 0040_coupons
09:14:00.102 DEBUG Applied migration 0041_gift_cards
09:14:00.103 INFO  Loaded 24 products
09:14:00.109 INFO  Loaded warehouses: main
09:14:00.110 DEBUG Began the transaction
09:14:00.112 DEBUG Reserving teapot
09:14:00.116 DEBUG Reserved teapot
09:14:00.120 DEBUG Rolled back the transaction
09:14:00.126 DEBUG Returned the connection
09:14:00.129 DEBUG Closed the pool
09:14:00.135 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.040"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.456"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.405"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.061"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.042"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.327">
    <system-out>09:14:01.343 INFO  Database listening on port 48090
09:14:01.346 DEBUG Applied migration 0033_prices
09:14:01.352 DEBUG Applied migration 0034_addresses
09:14:01.358 DEBUG Applied migration 0035_products
09:14:01.362 DEBUG Applied migration 0036_customers
09:14:01.365 DEBUG Applied migration 0037_warehouses
09:14:01.368 DEBUG Applied migration 0038_sessions
09:14:01.372 DEBUG Applied migration 0039_orders
09:14:01.374 DEBUG Applied migration 0040_coupons
09:14:01.375 DEBUG Applied migration 0041_gift_cards
09:14:01.376 INFO  Loaded 24 products
09:14:01.377 INFO  Loaded warehouses: main
09:14:01.380 DEBUG Began the transaction
09:14:01.381 INFO  POST /orders
09:14:01.384 DEBUG Reserving teapot
09:14:01.388 DEBUG Reserved teapot
09:14:01.389 INFO  Responded with 201
09:14:01.394 DEBUG Rolled back the transaction
09:14:01.396 DEBUG Returned the connection
09:14:01.400 DEBUG Closed the pool
09:14:01.403 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.074">
    <system-out>09:14:01.672 INFO  Database listening on port 42883
09:14:01.673 DEBUG Applied migration 0033_prices
09:14:01.674 DEBUG Applied migration 0034_addresses
09:14:01.680 DEBUG Applied migration 0035_products
09:14:01.684 DEBUG Applied migration 0036_customers
09:14:01.686 DEBUG Applied migration 0037_warehouses
09:14:01.689 DEBUG Applied migration 0038_sessions
09:14:01.694 DEBUG Applied migration 0039_orders
09:14:01.698 DEBUG Applied migration 0040_coupons
09:14:01.700 DEBUG Applied migration 0041_gift_cards
09:14:01.703 INFO  Loaded 24 products
09:14:01.706 INFO  Loaded warehouses: main
09:14:01.712 DEBUG Began the transaction
09:14:01.716 INFO  POST /orders
09:14:01.717 DEBUG Reserving kettle
09:14:01.723 DEBUG Reserved kettle
09:14:01.727 INFO  Responded with 201
09:14:01.729 DEBUG Rolled back the transaction
09:14:01.735 DEBUG Returned the connection
09:14:01.739 DEBUG Closed the pool
09:14:01.740 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.095"/>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.270"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.127"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.126"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.315">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithCoupon(CartTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.094">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithGiftCard(CartTest.java:13)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.720"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.401"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="0.806"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.259"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.401"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.374"/>
  <system-out>09:14:00.010 INFO  Starting the shop API
09:14:00.064 INFO  Listening on port 8080</system-out>
</testsuite>
