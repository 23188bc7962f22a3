<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="22" timestamp="2026-09-12T09:14:01Z">
  <properties>
    <property name="commit" value="fa9ffa833262729ba27fb4538ca8d14b932e08e1"/>
    <property name="branch" value="pr-58"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.132">
    <error type="java.util.NoSuchElementException" message="No value present">java.util.NoSuchElementException: No value present
	at java.base/java.util.Optional.orElseThrow(Optional.java:377)
	at shop.api.StockRepository.countAvailable(StockRepository.java:12)
	at shop.api.StockRepository.reserve(StockRepository.java:17)
	at shop.api.StockTest.reservesStock(StockTest.java:6)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</error>
    <system-out>09:14:01.001 INFO  Database listening on port 39078
09:14:01.006 DEBUG Applied migration 0033_prices
09:14:01.012 DEBUG Applied migration 0034_addresses
09:14:01.013 DEBUG Applied migration 0035_products
09:14:01.019 DEBUG Applied migration 0036_customers
09:14:01.022 DEBUG Applied migration 0037_warehouses
09:14:01.023 DEBUG Applied migration 0038_sessions
09:14:01.027 DEBUG Applied migration 0039_orders
09:14:01.032 DEBUG Applied migration 0040_coupons
09:14:01.036 DEBUG Applied migration 0041_gift_cards
09:14:01.041 INFO  Loaded 24 products
09:14:01.047 INFO  Loaded warehouses: main
09:14:01.050 DEBUG Began the transaction
09:14:01.056 DEBUG Reserving teapot
09:14:01.060 WARN  No warehouse serves region eu-north
09:14:01.063 DEBUG Rolled back the transaction
09:14:01.068 DEBUG Returned the connection
09:14:01.070 DEBUG Closed the pool
09:14:01.074 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.372">
    <error type="java.util.NoSuchElementException" message="No value present">java.util.NoSuchElementException: No value present
	at java.base/java.util.Optional.orElseThrow(Optional.java:377)
	at shop.api.StockRepository.countAvailable(StockRepository.java:12)
	at shop.api.StockRepository.reserve(StockRepository.java:17)
	at shop.api.StockTest.releasesStockOnCancel(StockTest.java:12)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</error>
    <system-out>09:14:01.136 INFO  Database listening on port 44808
09:14:01.141 DEBUG Applied migration 0033_prices
09:14:01.145 DEBUG Applied migration 0034_addresses
09:14:01.147 DEBUG Applied migration 0035_products
09:14:01.148 DEBUG Applied migration 0036_customers
09:14:01.149 DEBUG Applied migration 0037_warehouses
09:14:01.154 DEBUG Applied migration 0038_sessions
09:14:01.158 DEBUG Applied migration 0039_orders
09:14:01.162 DEBUG Applied migration 0040_coupons
09:14:01.164 DEBUG Applied migration 0041_gift_cards
09:14:01.168 INFO  Loaded 24 products
09:14:01.173 INFO  Loaded warehouses: main
09:14:01.177 DEBUG Began the transaction
09:14:01.179 DEBUG Reserving teapot
09:14:01.183 WARN  No warehouse serves region eu-north
09:14:01.187 DEBUG Rolled back the transaction
09:14:01.188 DEBUG Returned the connection
09:14:01.189 DEBUG Closed the pool
09:14:01.191 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.050"/>
  <testcase classname="shop.api.StockTest" name="countsByWarehouse" time="0.323"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.763"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.605"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.083"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.045"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.437">
    <failure type="org.opentest4j.AssertionFailedError" message="Internal error: NoSuchElementException: No value present ==&gt; expected: &lt;201&gt; but was: &lt;500&gt;">org.opentest4j.AssertionFailedError: Internal error: NoSuchElementException: No value present ==&gt; expected: &lt;201&gt; but was: &lt;500&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.OrderTest.placesOrder(OrderTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
    <system-out>09:14:03.375 INFO  Database listening on port 56802
09:14:03.381 DEBUG Applied migration 0033_prices
09:14:03.386 DEBUG Applied migration 0034_addresses
09:14:03.387 DEBUG Applied migration 0035_products
09:14:03.388 DEBUG Applied migration 0036_customers
09:14:03.393 DEBUG Applied migration 0037_warehouses
09:14:03.397 DEBUG Applied migration 0038_sessions
09:14:03.403 DEBUG Applied migration 0039_orders
09:14:03.405 DEBUG Applied migration 0040_coupons
09:14:03.406 DEBUG Applied migration 0041_gift_cards
09:14:03.407 INFO  Loaded 24 products
09:14:03.412 INFO  Loaded warehouses: main
09:14:03.418 DEBUG Began the transaction
09:14:03.424 INFO  POST /orders
09:14:03.425 DEBUG Reserving teapot
09:14:03.427 WARN  No warehouse serves region eu-north
09:14:03.429 INFO  Responded with 500
09:14:03.433 DEBUG Rolled back the transaction
09:14:03.436 DEBUG Returned the connection
09:14:03.438 DEBUG Closed the pool
09:14:03.444 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.089">
    <failure type="org.opentest4j.AssertionFailedError" message="Internal error: NoSuchElementException: No value present ==&gt; expected: &lt;201&gt; but was: &lt;500&gt;">org.opentest4j.AssertionFailedError: Internal error: NoSuchElementException: No value present ==&gt; expected: &lt;201&gt; but was: &lt;500&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.OrderTest.cancelsOrder(OrderTest.java:13)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
    <system-out>09:14:03.810 INFO  Database listening on port 40013
09:14:03.813 DEBUG Applied migration 0033_prices
09:14:03.818 DEBUG Applied migration 0034_addresses
09:14:03.821 DEBUG Applied migration 0035_products
09:14:03.823 DEBUG Applied migration 0036_customers
09:14:03.826 DEBUG Applied migration 0037_warehouses
09:14:03.831 DEBUG Applied migration 0038_sessions
09:14:03.834 DEBUG Applied migration 0039_orders
09:14:03.838 DEBUG Applied migration 0040_coupons
09:14:03.840 DEBUG Applied migration 0041_gift_cards
09:14:03.843 INFO  Loaded 24 products
09:14:03.848 INFO  Loaded warehouses: main
09:14:03.852 DEBUG Began the transaction
09:14:03.854 INFO  POST /orders
09:14:03.859 DEBUG Reserving kettle
09:14:03.862 WARN  No warehouse serves region eu-north
09:14:03.867 INFO  Responded with 500
09:14:03.872 DEBUG Rolled back the transaction
09:14:03.874 DEBUG Returned the connection
09:14:03.877 DEBUG Closed the pool
09:14:03.880 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.098">
    <skipped message="Needs a local mail server"/>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.290"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.114"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.240"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.516">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithCoupon(CartTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.162">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithGiftCard(CartTest.java:13)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.775"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="9.701"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="1.068">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;invoices/2026/0001.csv&gt; but was: &lt;invoices\2026\0001.csv&gt;">org.opentest4j.AssertionFailedError: expected: &lt;invoices/2026/0001.csv&gt; but was: &lt;invoices\2026\0001.csv&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.InvoiceTest.exportsCsv(InvoiceTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.298"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.557"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.385"/>
  <system-out>09:14:01.010 INFO  Starting the shop API
09:14:01.064 INFO  Listening on port 8080</system-out>
</testsuite>
