<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-09T09:14:01Z">
  <properties>
    <property name="commit" value="d0691cbbc1be32c435a2ad785f263fe6b981e810"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.122">
    <system-out>09:14:01.006 INFO  Database listening on port 49242
09:14:01.008 DEBUG Applied migration 0033_prices
09:14:01.010 DEBUG Applied migration 0034_addresses
09:14:01.015 DEBUG Applied migration 0035_products
09:14:01.016 DEBUG Applied migration 0036_customers
09:14:01.017 DEBUG Applied migration 0037_warehouses
09:14:01.020 DEBUG Applied migration 0038_sessions
09:14:01.021 DEBUG Applied migration 0039_orders
09:14:01.023 DEBUG Applied migration 0040_coupons
09:14:01.027 DEBUG Applied migration 0041_gift_cards
09:14:01.032 INFO  Loaded 24 products
09:14:01.033 INFO  Loaded warehouses: main
09:14:01.037 DEBUG Began the transaction
09:14:01.038 DEBUG Reserving teapot
09:14:01.041 DEBUG Reserved teapot
09:14:01.044 DEBUG Rolled back the transaction
09:14:01.050 DEBUG Returned the connection
09:14:01.052 DEBUG Closed the pool
09:14:01.053 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.398">
    <system-out>09:14:01.123 INFO  Database listening on port 50108
09:14:01.129 DEBUG Applied migration 0033_prices
09:14:01.135 DEBUG Applied migration 0034_addresses
09:14:01.140 DEBUG Applied migration 0035_products
09:14:01.144 DEBUG Applied migration 0036_customers
09:14:01.147 DEBUG Applied migration 0037_warehouses
09:14:01.153 DEBUG Applied migration 0038_sessions
09:14:01.157 DEBUG Applied migration 0039_orders
09:14:01.159 DEBUG Applied migration 0040_coupons
09:14:01.162 DEBUG Applied migration 0041_gift_cards
09:14:01.168 INFO  Loaded 24 products
09:14:01.173 INFO  Loaded warehouses: main
09:14:01.179 DEBUG Began the transaction
09:14:01.181 DEBUG Reserving teapot
09:14:01.182 DEBUG Reserved teapot
09:14:01.188 DEBUG Rolled back the transaction
09:14:01.193 DEBUG Returned the connection
09:14:01.199 DEBUG Closed the pool
09:14:01.203 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.056"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.766"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.529"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.080"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.053"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.557">
    <system-out>09:14:03.005 INFO  Database listening on port 59135
09:14:03.011 DEBUG Applied migration 0033_prices
09:14:03.016 DEBUG Applied migration 0034_addresses
09:14:03.022 DEBUG Applied migration 0035_products
09:14:03.028 DEBUG Applied migration 0036_customers
09:14:03.034 DEBUG Applied migration 0037_warehouses
09:14:03.040 DEBUG Applied migration 0038_sessions
09:14:03.042 DEBUG Applied migration 0039_orders
09:14:03.043 DEBUG Applied migration 0040_coupons
09:14:03.044 DEBUG Applied migration 0041_gift_cards
09:14:03.045 INFO  Loaded 24 products
09:14:03.047 INFO  Loaded warehouses: main
09:14:03.053 DEBUG Began the transaction
09:14:03.056 INFO  POST /orders
09:14:03.057 DEBUG Reserving teapot
09:14:03.061 DEBUG Reserved teapot
09:14:03.065 INFO  Responded with 201
09:14:03.070 DEBUG Rolled back the transaction
09:14:03.071 DEBUG Returned the connection
09:14:03.077 DEBUG Closed the pool
09:14:03.078 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.084">
    <system-out>09:14:03.563 INFO  Database listening on port 55072
09:14:03.567 DEBUG Applied migration 0033_prices
09:14:03.570 DEBUG Applied migration 0034_addresses
09:14:03.571 DEBUG Applied migration 0035_products
09:14:03.575 DEBUG Applied migration 0036_customers
09:14:03.576 DEBUG Applied migration 0037_warehouses
09:14:03.582 DEBUG Applied migration 0038_sessions
09:14:03.587 DEBUG Applied migration 0039_orders
09:14:03.592 DEBUG Applied migration 0040_coupons
09:14:03.593 DEBUG Applied migration 0041_gift_cards
09:14:03.599 INFO  Loaded 24 products
09:14:03.604 INFO  Loaded warehouses: main
09:14:03.605 DEBUG Began the transaction
09:14:03.611 INFO  POST /orders
09:14:03.617 DEBUG Reserving kettle
09:14:03.621 DEBUG Reserved kettle
09:14:03.624 INFO  Responded with 201
09:14:03.625 DEBUG Rolled back the transaction
09:14:03.628 DEBUG Returned the connection
09:14:03.630 DEBUG Closed the pool
09:14:03.636 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.127">
    <skipped message="Needs a local mail server"/>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.295"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.136"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.206"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.543"/>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.122"/>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.997"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.547"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="1.040"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.309"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.477"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.419"/>
  <system-out>09:14:01.010 INFO  Starting the shop API
09:14:01.064 INFO  Listening on port 8080</system-out>
</testsuite>
