<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-08T09:14:00Z">
  <properties>
    <property name="commit" value="0b0a9bbcaadf246da885b1c235423a0e4e14cec1"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.100">
    <system-out>09:14:00.005 INFO  Database listening on port 50219
09:14:00.010 DEBUG Applied migration 0033_prices
09:14:00.013 DEBUG Applied migration 0034_addresses
09:14:00.019 DEBUG Applied migration 0035_products
09:14:00.021 DEBUG Applied migration 0036_customers
09:14:00.026 DEBUG Applied migration 0037_warehouses
09:14:00.028 DEBUG Applied migration 0038_sessions
09:14:00.030 DEBUG Applied migration 0039_orders
09:14:00.034 DEBUG Applied migration 0040_coupons
09:14:00.040 DEBUG Applied migration 0041_gift_cards
09:14:00.042 INFO  Loaded 24 products
09:14:00.044 INFO  Loaded warehouses: main
09:14:00.049 DEBUG Began the transaction
09:14:00.053 DEBUG Reserving teapot
09:14:00.056 DEBUG Reserved teapot
09:14:00.062 DEBUG Rolled back the transaction
09:14:00.063 DEBUG Returned the connection
09:14:00.064 DEBUG Closed the pool
09:14:00.067 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.262">
    <system-out>09:14:00.105 INFO  Database listening on port 39113
09:14:00.110 DEBUG Applied migration 0033_prices
09:14:00.113 DEBUG Applied migration 0034_addresses
09:14:00.117 DEBUG Applied migration 0035_products
09:14:00.123 DEBUG Applied migration 0036_customers
09:14:00.126 DEBUG Applied migration 0037_warehouses
09:14:00.129 DEBUG Applied migration 0038_sessions
09:14:00.130 DEBUG Applied migration 0039_orders
09:14:00.132 DEBUG Applied migration 0040_coupons
09:14:00.133 DEBUG Applied migration 0041_gift_cards
09:14:00.135 INFO  Loaded 24 products
09:14:00.139 INFO  Loaded warehouses: main
09:14:00.141 DEBUG Began the transaction
09:14:00.144 DEBUG Reserving teapot
09:14:00.146 DEBUG Reserved teapot
09:14:00.150 DEBUG Rolled back the transaction
09:14:00.155 DEBUG Returned the connection
09:14:00.160 DEBUG Closed the pool
09:14:00.161 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.046"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.560"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.504"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.058"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.042"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.369">
    <system-out>09:14:01.577 INFO  Database listening on port 58402
09:14:01.579 DEBUG Applied migration 0033_prices
09:14:01.583 DEBUG Applied migration 0034_addresses
09:14:01.585 DEBUG Applied migration 0035_products
09:14:01.589 DEBUG Applied migration 0036_customers
09:14:01.595 DEBUG Applied migration 0037_warehouses
09:14:01.598 DEBUG Applied migration 0038_sessions
09:14:01.599 DEBUG Applied migration 0039_orders
09:14:01.605 DEBUG Applied migration 0040_coupons
09:14:01.609 DEBUG Applied migration 0041_gift_cards
09:14:01.613 INFO  Loaded 24 products
09:14:01.617 INFO  Loaded warehouses: main
09:14:01.623 DEBUG Began the transaction
09:14:01.624 INFO  POST /orders
09:14:01.630 DEBUG Reserving teapot
09:14:01.632 DEBUG Reserved teapot
09:14:01.634 INFO  Responded with 201
09:14:01.636 DEBUG Rolled back the transaction
09:14:01.637 DEBUG Returned the connection
09:14:01.639 DEBUG Closed the pool
09:14:01.644 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.077">
    <system-out>09:14:01.946 INFO  Database listening on port 59195
09:14:01.948 DEBUG Applied migration 0033_prices
09:14:01.953 DEBUG Applied migration 0034_addresses
09:14:01.958 DEBUG Applied migration 0035_products
09:14:01.962 DEBUG Applied migration 0036_customers
09:14:01.968 DEBUG Applied migration 0037_warehouses
09:14:01.971 DEBUG Applied migration 0038_sessions
09:14:01.973 DEBUG Applied migration 0039_orders
09:14:01.978 DEBUG Applied migration 0040_coupons
09:14:01.983 DEBUG Applied migration 0041_gift_cards
09:14:01.985 INFO  Loaded 24 products
09:14:01.986 INFO  Loaded warehouses: main
09:14:01.987 DEBUG Began the transaction
09:14:01.993 INFO  POST /orders
09:14:01.999 DEBUG Reserving kettle
09:14:02.000 DEBUG Reserved kettle
09:14:02.005 INFO  Responded with 201
09:14:02.011 DEBUG Rolled back the transaction
09:14:02.013 DEBUG Returned the connection
09:14:02.017 DEBUG Closed the pool
09:14:02.019 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.110"/>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.247"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.105"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.137"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.320"/>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.114"/>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.638"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.409"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="0.746"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.256"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.451">
    <flakyFailure type="java.util.concurrent.TimeoutException" message="Condition was not met within 5 seconds" time="5.020"><stackTrace>java.util.concurrent.TimeoutException: Condition was not met within 5 seconds
	at shop.api.SessionTest.expiresAfterIdle(SessionTest.java:8)
	at org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:728)
	at org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)</stackTrace></flakyFailure>
  </testcase>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.340"/>
  <system-out>09:14:00.010 INFO  Starting the shop API
09:14:00.064 INFO  Listening on port 8080</system-out>
</testsuite>
