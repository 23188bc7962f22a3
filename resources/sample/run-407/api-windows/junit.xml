<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-07T09:14:01Z">
  <properties>
    <property name="commit" value="9490c3498c2e4d7a2b2a78c13ba0fdb1278b3076"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.105">
    <system-out>09:14:01.003 INFO  Database listening on port 55754
09:14:01.009 DEBUG Applied migration 0033_prices
09:14:01.014 DEBUG Applied migration 0034_addresses
09:14:01.020 DEBUG Applied migration 0035_products
09:14:01.024 DEBUG Applied migration 0036_customers
09:14:01.027 DEBUG Applied migration 0037_warehouses
09:14:01.033 DEBUG Applied migration 0038_sessions
09:14:01.037 DEBUG Applied migration 0039_orders
09:14:01.043 DEBUG Applied migration 0040_coupons
09:14:01.046 DEBUG Applied migration 0041_gift_cards
09:14:01.047 INFO  Loaded 24 products
09:14:01.051 INFO  Loaded warehouses: main
09:14:01.054 DEBUG Began the transaction
09:14:01.056 DEBUG Reserving teapot
09:14:01.061 DEBUG Reserved teapot
09:14:01.062 DEBUG Rolled back the transaction
09:14:01.066 DEBUG Returned the connection
09:14:01.067 DEBUG Closed the pool
09:14:01.069 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.422">
    <system-out>09:14:01.110 INFO  Database listening on port 37006
09:14:01.112 DEBUG Applied migration 0033_prices
09:14:01.116 DEBUG Applied migration 0034_addresses
09:14:01.120 DEBUG Applied migration 0035_products
09:14:01.124 DEBUG Applied migration 0036_customers
09:14:01.125 DEBUG Applied migration 0037_warehouses
09:14:01.127 DEBUG Applied migration 0038_sessions
09:14:01.131 DEBUG Applied migration 0039_orders
09:14:01.135 DEBUG Applied migration 0040_coupons
09:14:01.140 DEBUG Applied migration 0041_gift_cards
09:14:01.143 INFO  Loaded 24 products
09:14:01.145 INFO  Loaded warehouses: main
09:14:01.149 DEBUG Began the transaction
09:14:01.154 DEBUG Reserving teapot
09:14:01.157 DEBUG Reserved teapot
09:14:01.163 DEBUG Rolled back the transaction
09:14:01.167 DEBUG Returned the connection
09:14:01.170 DEBUG Closed the pool
09:14:01.176 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.059"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.800"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.532"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.070"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.048"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.455">
    <system-out>09:14:03.040 INFO  Database listening on port 48659
09:14:03.042 DEBUG Applied migration 0033_prices
09:14:03.045 DEBUG Applied migration 0034_addresses
09:14:03.048 DEBUG Applied migration 0035_products
09:14:03.049 DEBUG Applied migration 0036_customers
09:14:03.051 DEBUG Applied migration 0037_warehouses
09:14:03.055 DEBUG Applied migration 0038_sessions
09:14:03.060 DEBUG Applied migration 0039_orders
09:14:03.063 DEBUG Applied migration 0040_coupons
09:14:03.068 DEBUG Applied migration 0041_gift_cards
09:14:03.073 INFO  Loaded 24 products
09:14:03.076 INFO  Loaded warehouses: main
09:14:03.078 DEBUG Began the transaction
09:14:03.084 INFO  POST /orders
09:14:03.089 DEBUG Reserving teapot
09:14:03.094 DEBUG Reserved teapot
09:14:03.100 INFO  Responded with 201
09:14:03.106 DEBUG Rolled back the transaction
09:14:03.112 DEBUG Returned the connection
09:14:03.113 DEBUG Closed the pool
09:14:03.117 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.092">
    <system-out>09:14:03.496 INFO  Database listening on port 58326
09:14:03.501 DEBUG Applied migration 0033_prices
09:14:03.505 DEBUG Applied migration 0034_addresses
09:14:03.509 DEBUG Applied migration 0035_products
09:14:03.513 DEBUG Applied migration 0036_customers
09:14:03.517 DEBUG Applied migration 0037_warehouses
09:14:03.518 DEBUG Applied migration 0038_sessions
09:14:03.522 DEBUG Applied migration 0039_orders
09:14:03.528 DEBUG Applied migration 0040_coupons
09:14:03.532 DEBUG Applied migration 0041_gift_cards
09:14:03.533 INFO  Loaded 24 products
09:14:03.535 INFO  Loaded warehouses: main
09:14:03.536 DEBUG Began the transaction
09:14:03.538 INFO  POST /orders
09:14:03.542 DEBUG Reserving kettle
09:14:03.544 DEBUG Reserved kettle
09:14:03.545 INFO  Responded with 201
09:14:03.548 DEBUG Rolled back the transaction
09:14:03.553 DEBUG Returned the connection
09:14:03.554 DEBUG Closed the pool
09:14:03.555 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.097">
    <skipped message="Needs a local mail server"/>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.286"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.112"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.199"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.407"/>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.161"/>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.908"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.519"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="1.126"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.280"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.507"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.353"/>
  <system-out>09:14:01.010 INFO  Starting the shop API
09:14:01.064 INFO  Listening on port 8080</system-out>
</testsuite>
