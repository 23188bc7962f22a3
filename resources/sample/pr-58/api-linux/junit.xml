<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="22" timestamp="2026-09-12T09:14:00Z">
  <properties>
    <property name="commit" value="fa9ffa833262729ba27fb4538ca8d14b932e08e1"/>
    <property name="branch" value="pr-58"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.076">
    <error type="java.util.NoSuchElementException" message="No value present">java.util.NoSuchElementException: No value present
	at java.base/java.util.Optional.orElseThrow(Optional.java:377)
	at shop.api.StockRepository.countAvailable(StockRepository.java:12)
	at shop.api.StockRepository.reserve(StockRepository.java:17)
	at shop.api.StockTest.reservesStock(StockTest.java:6)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</error>
    <system-out>09:14:00.004 INFO  Database listening on port 43491
09:14:00.010 DEBUG Applied migration 0033_prices
09:14:00.013 DEBUG Applied migration 0034_addresses
09:14:00.015 DEBUG Applied migration 0035_products
09:14:00.020 DEBUG Applied migration 0036_customers
09:14:00.023 DEBUG Applied migration 0037_warehouses
09:14:00.024 DEBUG Applied migration 0038_sessions
09:14:00.026 DEBUG Applied migration 0039_orders
09:14:00.027 DEBUG Applied migration 0040_coupons
09:14:00.031 DEBUG Applied migration 0041_gift_cards
09:14:00.036 INFO  Loaded 24 products
09:14:00.040 INFO  Loaded warehouses: main
09:14:00.041 DEBUG Began the transaction
09:14:00.045 DEBUG Reserving teapot
09:14:00.046 WARN  No warehouse serves region eu-north
09:14:00.050 DEBUG Rolled back the transaction
09:14:00.056 DEBUG Returned the connection
09:14:00.061 DEBUG Closed the pool
09:14:00.063 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.277">
    <error type="java.util.NoSuchElementException" message="No value present">java.util.NoSuchElementException: No value present
	at java.base/java.util.Optional.orElseThrow(Optional.java:377)
	at shop.api.StockRepository.countAvailable(StockRepository.java:12)
	at shop.api.StockRepository.reserve(StockRepository.java:17)
	at shop.api.StockTest.releasesStockOnCancel(StockTest.java:12)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</error>
    <system-out>09:14:00.082 INFO  Database listening on port 35754
09:14:00.084 DEBUG Applied migration 0033_prices
09:14:00.088 DEBUG Applied migration 0034_addresses
09:14:00.094 DEBUG Applied migration 0035_products
09:14:00.097 DEBUG Applied migration 0036_customers
09:14:00.101 DEBUG Applied migration 0037_warehouses
09:14:00.104 DEBUG Applied migration 0038_sessions
09:14:00.110 DEBUG Applied migration 0039_orders
09:14:00.113 DEBUG Applied migration 0040_coupons
09:14:00.117 DEBUG Applied migration 0041_gift_cards
09:14:00.118 INFO  Loaded 24 products
09:14:00.121 INFO  Loaded warehouses: main
09:14:00.127 DEBUG Began the transaction
09:14:00.132 DEBUG Reserving teapot
09:14:00.135 WARN  No warehouse serves region eu-north
09:14:00.139 DEBUG Rolled back the transaction
09:14:00.143 DEBUG Returned the connection
09:14:00.144 DEBUG Closed the pool
09:14:00.147 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.048"/>
  <testcase classname="shop.api.StockTest" name="countsByWarehouse" time="0.326"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.515"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.526"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.066"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.035"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.281">
    <failure type="org.opentest4j.AssertionFailedError" message="Internal error: NoSuchElementException: No value present ==&gt; expected: &lt;201&gt; but was: &lt;500&gt;">org.opentest4j.AssertionFailedError: Internal error: NoSuchElementException: No value present ==&gt; expected: &lt;201&gt; but was: &lt;500&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.OrderTest.placesOrder(OrderTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
    <system-out>09:14:01.873 INFO  Database listening on port 35733
09:14:01.878 DEBUG Applied migration 0033_prices
09:14:01.881 DEBUG Applied migration 0034_addresses
09:14:01.885 DEBUG Applied migration 0035_products
09:14:01.887 DEBUG Applied migration 0036_customers
09:14:01.889 DEBUG Applied migration 0037_warehouses
09:14:01.890 DEBUG Applied migration 0038_sessions
09:14:01.891 DEBUG Applied migration 0039_orders
09:14:01.896 DEBUG Applied migration 0040_coupons
09:14:01.898 DEBUG Applied migration 0041_gift_cards
09:14:01.904 INFO  Loaded 24 products
09:14:01.908 INFO  Loaded warehouses: main
09:14:01.909 DEBUG Began the transaction
09:14:01.914 INFO  POST /orders
09:14:01.919 DEBUG Reserving teapot
09:14:01.922 WARN  No warehouse serves region eu-north
09:14:01.928 INFO  Responded with 500
09:14:01.933 DEBUG Rolled back the transaction
09:14:01.935 DEBUG Returned the connection
09:14:01.937 DEBUG Closed the pool
09:14:01.940 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.063">
    <failure type="org.opentest4j.AssertionFailedError" message="Internal error: NoSuchElementException: No value present ==&gt; expected: &lt;201&gt; but was: &lt;500&gt;">org.opentest4j.AssertionFailedError: Internal error: NoSuchElementException: No value present ==&gt; expected: &lt;201&gt; but was: &lt;500&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.OrderTest.cancelsOrder(OrderTest.java:13)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
    <system-out>09:14:02.152 INFO  Database listening on port 49845
09:14:02.153 DEBUG Applied migration 0033_prices
09:14:02.154 DEBUG Applied migration 0034_addresses
09:14:02.158 DEBUG Applied migration 0035_products
09:14:02.162 DEBUG Applied migration 0036_customers
09:14:02.164 DEBUG Applied migration 0037_warehouses
09:14:02.167 DEBUG Applied migration 0038_sessions
09:14:02.169 DEBUG Applied migration 0039_orders
09:14:02.170 DEBUG Applied migration 0040_coupons
09:14:02.174 DEBUG Applied migration 0041_gift_cards
09:14:02.177 INFO  Loaded 24 products
09:14:02.178 INFO  Loaded warehouses: main
09:14:02.183 DEBUG Began the transaction
09:14:02.189 INFO  POST /orders
09:14:02.193 DEBUG Reserving kettle
09:14:02.194 WARN  No warehouse serves region eu-north
09:14:02.200 INFO  Responded with 500
09:14:02.205 DEBUG Rolled back the transaction
09:14:02.211 DEBUG Returned the connection
09:14:02.213 DEBUG Closed the pool
09:14:02.219 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.109"/>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.248"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.111"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.165"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.391">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithCoupon(CartTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.099">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithGiftCard(CartTest.java:13)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.628"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="6.088"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="0.859"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.216"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.413">
    <flakyFailure type="java.util.concurrent.TimeoutException" message="Condition was not met within 5 seconds" time="5.020"><stackTrace>java.util.concurrent.TimeoutException: Condition was not met within 5 seconds
	at shop.api.SessionTest.expiresAfterIdle(SessionTest.java:8)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</stackTrace></flakyFailure>
  </testcase>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.316"/>
  <system-out>09:14:00.010 INFO  Starting the shop API
09:14:00.064 INFO  Listening on port 8080</system-out>
</testsuite>
