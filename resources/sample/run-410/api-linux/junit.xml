<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-10T09:14:00Z">
  <properties>
    <property name="commit" value="54a42736ac31687c5be960ed5790e70215033b4f"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.090">
    <system-out>09:14:00.004 INFO  Database listening on port 41571
09:14:00.006 DEBUG Applied migration 0033_prices
09:14:00.008 DEBUG Applied migration 0034_addresses
09:14:00.009 DEBUG Applied migration 0035_products
09:14:00.014 DEBUG Applied migration 0036_customers
09:14:00.015 DEBUG Applied migration 0037_warehouses
09:14:00.017 DEBUG Applied migration 0038_sessions
09:14:00.023 DEBUG Applied migration 0039_orders
09:14:00.028 DEBUG Applied migration 0040_coupons
09:14:00.031 DEBUG Applied migration 0041_gift_cards
09:14:00.034 INFO  Loaded 24 products
09:14:00.036 INFO  Loaded warehouses: main
09:14:00.041 DEBUG Began the transaction
09:14:00.047 DEBUG Reserving teapot
09:14:00.052 DEBUG Reserved teapot
09:14:00.055 DEBUG Rolled back the transaction
09:14:00.056 DEBUG Returned the connection
09:14:00.062 DEBUG Closed the pool
09:14:00.065 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.240">
    <system-out>09:14:00.093 INFO  Database listening on port 48697
09:14:00.094 DEBUG Applied migration 0033_prices
09:14:00.096 DEBUG Applied migration 0034_addresses
09:14:00.097 DEBUG Applied migration 0035_products
09:14:00.101 DEBUG Applied migration 0036_customers
09:14:00.107 DEBUG Applied migration 0037_warehouses
09:14:00.111 DEBUG Applied migration 0038_sessions
09:14:00.115 DEBUG Applied migration 0039_orders
09:14:00.118 DEBUG Applied migration 0040_coupons
09:14:00.124 DEBUG Applied migration 0041_gift_cards
09:14:00.126 INFO  Loaded 24 products
09:14:00.130 INFO  Loaded warehouses: main
09:14:00.133 DEBUG Began the transaction
09:14:00.137 DEBUG Reserving teapot
09:14:00.140 DEBUG Reserved teapot
09:14:00.141 DEBUG Rolled back the transaction
09:14:00.144 DEBUG Returned the connection
09:14:00.145 DEBUG Closed the pool
09:14:00.148 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.050"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.594"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.398"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.077"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.043"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.368">
    <system-out>09:14:01.494 INFO  Database listening on port 42265
09:14:01.497 DEBUG Applied migration 0033_prices
09:14:01.498 DEBUG Applied migration 0034_addresses
09:14:01.502 DEBUG Applied migration 0035_products
09:14:01.506 DEBUG Applied migration 0036_customers
09:14:01.511 DEBUG Applied migration 0037_warehouses
09:14:01.512 DEBUG Applied migration 0038_sessions
09:14:01.515 DEBUG Applied migration 0039_orders
09:14:01.519 DEBUG Applied migration 0040_coupons
09:14:01.522 DEBUG Applied migration 0041_gift_cards
09:14:01.523 INFO  Loaded 24 products
09:14:01.526 INFO  Loaded warehouses: main
09:14:01.527 DEBUG Began the transaction
09:14:01.528 INFO  POST /orders
09:14:01.534 DEBUG Reserving teapot
09:14:01.537 DEBUG Reserved teapot
09:14:01.543 INFO  Responded with 201
09:14:01.545 DEBUG Rolled back the transaction
09:14:01.547 DEBUG Returned the connection
09:14:01.550 DEBUG Closed the pool
09:14:01.554 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.068">
    <system-out>09:14:01.863 INFO  Database listening on port 38988
09:14:01.867 DEBUG Applied migration 0033_prices
09:14:01.868 DEBUG Applied migration 0034_addresses
09:14:01.874 DEBUG Applied migration 0035_products
09:14:01.878 DEBUG Applied migration 0036_customers
09:14:01.883 DEBUG Applied migration 0037_warehouses
09:14:01.888 DEBUG Applied migration 0038_sessions
09:14:01.890 DEBUG Applied migration 0039_orders
09:14:01.896 DEBUG Applied migration 0040_coupons
09:14:01.897 DEBUG Applied migration 0041_gift_cards
09:14:01.898 INFO  Loaded 24 products
09:14:01.904 INFO  Loaded warehouses: main
09:14:01.908 DEBUG Began the transaction
09:14:01.912 INFO  POST /orders
09:14:01.917 DEBUG Reserving kettle
09:14:01.919 DEBUG Reserved kettle
09:14:01.925 INFO  Responded with 201
09:14:01.928 DEBUG Rolled back the transaction
09:14:01.932 DEBUG Returned the connection
09:14:01.933 DEBUG Closed the pool
09:14:01.938 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.087"/>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.271"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.109"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.137"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.380">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 12.50&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithCoupon(CartTest.java:7)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.129">
    <failure type="org.opentest4j.AssertionFailedError" message="expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;">org.opentest4j.AssertionFailedError: expected: &lt;EUR 30.00&gt; but was: &lt;EUR 0.00&gt;
	at org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:1145)
	at shop.api.CartTest.totalsWithGiftCard(CartTest.java:13)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</failure>
  </testcase>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.638"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.443"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="0.796"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.229"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.457">
    <flakyFailure type="java.util.concurrent.TimeoutException" message="Condition was not met within 5 seconds" time="5.020"><stackTrace>java.util.concurrent.TimeoutException: Condition was not met within 5 seconds
	at shop.api.SessionTest.expiresAfterIdle(SessionTest.java:8)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</stackTrace></flakyFailure>
  </testcase>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.306"/>
  <system-out>09:14:00.010 INFO  Starting the shop API
09:14:00.064 INFO  Listening on port 8080</system-out>
</testsuite>
