<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-08T09:14:01Z">
  <properties>
    <property name="commit" value="0b0a9bbcaadf246da885b1c235423a0e4e14cec1"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.127">
    <system-out>09:14:01.004 INFO  Database listening on port 49701
09:14:01.009 DEBUG Applied migration 0033_prices
09:14:01.011 DEBUG Applied migration 0034_addresses
09:14:01.016 DEBUG Applied migration 0035_products
09:14:01.018 DEBUG Applied migration 0036_customers
09:14:01.023 DEBUG Applied migration 0037_warehouses
09:14:01.028 DEBUG Applied migration 0038_sessions
09:14:01.029 DEBUG Applied migration 0039_orders
09:14:01.033 DEBUG Applied migration 0040_coupons
09:14:01.035 DEBUG Applied migration 0041_gift_cards
09:14:01.040 INFO  Loaded 24 products
09:14:01.041 INFO  Loaded warehouses: main
09:14:01.043 DEBUG Began the transaction
09:14:01.045 DEBUG Reserving teapot
09:14:01.047 DEBUG Reserved teapot
09:14:01.051 DEBUG Rolled back the transaction
09:14:01.056 DEBUG Returned the connection
09:14:01.062 DEBUG Closed the pool
09:14:01.063 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.394">
    <system-out>09:14:01.132 INFO  Database listening on port 43449
09:14:01.137 DEBUG Applied migration 0033_prices
09:14:01.142 DEBUG Applied migration 0034_addresses
09:14:01.147 DEBUG Applied migration 0035_products
09:14:01.151 DEBUG Applied migration 0036_customers
09:14:01.152 DEBUG Applied migration 0037_warehouses
09:14:01.157 DEBUG Applied migration 0038_sessions
09:14:01.158 DEBUG Applied migration 0039_orders
09:14:01.160 DEBUG Applied migration 0040_coupons
09:14:01.162 DEBUG Applied migration 0041_gift_cards
09:14:01.165 INFO  Loaded 24 products
09:14:01.166 INFO  Loaded warehouses: main
09:14:01.167 DEBUG Began the transaction
09:14:01.172 DEBUG Reserving teapot
09:14:01.176 DEBUG Reserved teapot
09:14:01.181 DEBUG Rolled back the transaction
09:14:01.182 DEBUG Returned the connection
09:14:01.183 DEBUG Closed the pool
09:14:01.187 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.049"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.804"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.626"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.071"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.049"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.502">
    <system-out>09:14:03.122 INFO  Database listening on port 59223
09:14:03.127 DEBUG Applied migration 0033_prices
09:14:03.129 DEBUG Applied migration 0034_addresses
09:14:03.135 DEBUG Applied migration 0035_products
09:14:03.140 DEBUG Applied migration 0036_customers
09:14:03.143 DEBUG Applied migration 0037_warehouses
09:14:03.148 DEBUG Applied migration 0038_sessions
09:14:03.150 DEBUG Applied migration 0039_orders
09:14:03.154 DEBUG Applied migration 0040_coupons
09:14:03.156 DEBUG Applied migration 0041_gift_cards
09:14:03.160 INFO  Loaded 24 products
09:14:03.161 INFO  Loaded warehouses: main
09:14:03.165 DEBUG Began the transaction
09:14:03.169 INFO  POST /orders
09:14:03.172 DEBUG Reserving teapot
09:14:03.173 DEBUG Reserved teapot
09:14:03.179 INFO  Responded with 201
09:14:03.181 DEBUG Rolled back the transaction
09:14:03.185 DEBUG Returned the connection
09:14:03.186 DEBUG Closed the pool
09:14:03.188 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.086">
    <system-out>09:14:03.621 INFO  Database listening on port 58456
09:14:03.623 DEBUG Applied migration 0033_prices
09:14:03.629 DEBUG Applied migration 0034_addresses
09:14:03.635 DEBUG Applied migration 0035_products
09:14:03.641 DEBUG Applied migration 0036_customers
09:14:03.644 DEBUG Applied migration 0037_warehouses
09:14:03.646 DEBUG Applied migration 0038_sessions
09:14:03.649 DEBUG Applied migration 0039_orders
09:14:03.651 DEBUG Applied migration 0040_coupons
09:14:03.655 DEBUG Applied migration 0041_gift_cards
09:14:03.657 INFO  Loaded 24 products
09:14:03.663 INFO  Loaded warehouses: main
09:14:03.664 DEBUG Began the transaction
09:14:03.668 INFO  POST /orders
09:14:03.672 DEBUG Reserving kettle
09:14:03.674 DEBUG Reserved kettle
09:14:03.680 INFO  Responded with 201
09:14:03.682 DEBUG Rolled back the transaction
09:14:03.684 DEBUG Returned the connection
09:14:03.690 DEBUG Closed the pool
09:14:03.694 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.137">
    <skipped message="Needs a local mail server"/>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.314"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.126"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.199"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.418"/>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.136"/>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.826"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.581"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="1.315"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.284"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.535"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.377"/>
  <system-out>09:14:01.010 INFO  Starting the shop API
09:14:01.064 INFO  Listening on port 8080</system-out>
</testsuite>
