<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-11T09:14:01Z">
  <properties>
    <property name="commit" value="31eb18ce979c2d368ce17c589055662cd9d84f24"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.131">
    <system-out>09:14:01.003 INFO  Database listening on port 41799
09:14:01.004 DEBUG Applied migration 0033_prices
09:14:01.010 DEBUG Applied migration 0034_addresses
09:14:01.015 DEBUG Applied migration 0035_products
09:14:01.021 DEBUG Applied migration 0036_customers
09:14:01.022 DEBUG Applied migration 0037_warehouses
09:14:01.023 DEBUG Applied migration 0038_sessions
09:14:01.025 DEBUG Applied migration 0039_orders
09:14:01.026 DEBUG Applied migration 0040_coupons
09:14:01.030 DEBUG Applied migration 0041_gift_cards
09:14:01.036 INFO  Loaded 24 products
09:14:01.040 INFO  Loaded warehouses: main
09:14:01.044 DEBUG Began the transaction
09:14:01.047 DEBUG Reserving teapot
09:14:01.051 DEBUG Reserved teapot
09:14:01.055 DEBUG Rolled back the transaction
09:14:01.057 DEBUG Returned the connection
09:14:01.061 DEBUG Closed the pool
09:14:01.063 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.322">
    <system-out>09:14:01.133 INFO  Database listening on port 56966
09:14:01.139 DEBUG Applied migration 0033_prices
09:14:01.141 DEBUG Applied migration 0034_addresses
09:14:01.146 DEBUG Applied migration 0035_products
09:14:01.148 DEBUG Applied migration 0036_customers
09:14:01.151 DEBUG Applied migration 0037_warehouses
09:14:01.154 DEBUG Applied migration 0038_sessions
09:14:01.158 DEBUG Applied migration 0039_orders
09:14:01.161 DEBUG Applied migration 0040_coupons
09:14:01.166 DEBUG Applied migration 0041_gift_cards
09:14:01.167 INFO  Loaded 24 products
09:14:01.172 INFO  Loaded warehouses: main
09:14:01.174 DEBUG Began the transaction
09:14:01.178 DEBUG Reserving teapot
09:14:01.180 DEBUG Reserved teapot
09:14:01.182 DEBUG Rolled back the transaction
09:14:01.186 DEBUG Returned the connection
09:14:01.187 DEBUG Closed the pool
09:14:01.193 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.044"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.704"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.568"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.092"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.060"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.584">
    <system-out>09:14:02.925 INFO  Database listening on port 41447
09:14:02.926 DEBUG Applied migration 0033_prices
09:14:02.928 DEBUG Applied migration 0034_addresses
09:14:02.929 DEBUG Applied migration 0035_products
09:14:02.933 DEBUG Applied migration 0036_customers
09:14:02.937 DEBUG Applied migration 0037_warehouses
09:14:02.943 DEBUG Applied migration 0038_sessions
09:14:02.947 DEBUG Applied migration 0039_orders
09:14:02.949 DEBUG Applied migration 0040_coupons
09:14:02.951 DEBUG Applied migration 0041_gift_cards
09:14:02.953 INFO  Loaded 24 products
09:14:02.957 INFO  Loaded warehouses: main
09:14:02.961 DEBUG Began the transaction
09:14:02.966 INFO  POST /orders
09:14:02.972 DEBUG Reserving teapot
09:14:02.974 DEBUG Reserved teapot
09:14:02.980 INFO  Responded with 201
09:14:02.985 DEBUG Rolled back the transaction
09:14:02.991 DEBUG Returned the connection
09:14:02.992 DEBUG Closed the pool
09:14:02.995 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.075">
    <system-out>09:14:03.507 INFO  Database listening on port 51343
09:14:03.510 DEBUG Applied migration 0033_prices
09:14:03.513 DEBUG Applied migration 0034_addresses
09:14:03.519 DEBUG Applied migration 0035_products
09:14:03.522 DEBUG Applied migration 0036_customers
09:14:03.524 DEBUG Applied migration 0037_warehouses
09:14:03.528 DEBUG Applied migration 0038_sessions
09:14:03.530 DEBUG Applied migration 0039_orders
09:14:03.532 DEBUG Applied migration 0040_coupons
09:14:03.534 DEBUG Applied migration 0041_gift_cards
09:14:03.536 INFO  Loaded 24 products
09:14:03.538 INFO  Loaded warehouses: main
09:14:03.541 DEBUG Began the transaction
09:14:03.546 INFO  POST /orders
09:14:03.548 DEBUG Reserving kettle
09:14:03.551 DEBUG Reserved kettle
09:14:03.552 INFO  Responded with 201
09:14:03.556 DEBUG Rolled back the transaction
09:14:03.559 DEBUG Returned the connection
09:14:03.561 DEBUG Closed the pool
09:14:03.566 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.118">
    <skipped message="Needs a local mail server"/>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.342"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.112"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.207"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.409">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithCoupon(CartTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.118">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithGiftCard(CartTest.java:13)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.989"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.535"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="1.208">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;invoices/2026/0001.csv&gt; but was: &lt;invoices\2026\0001.csv&gt;">org.opentest4j.AssertionFailedError: expected: &lt;invoices/2026/0001.csv&gt; but was: &lt;invoices\2026\0001.csv&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.InvoiceTest.exportsCsv(InvoiceTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.282"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.600"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.368"/>
  <system-out>09:14:01.010 INFO  Starting the shop API
09:14:01.064 INFO  Listening on port 8080</system-out>
</testsuite>
