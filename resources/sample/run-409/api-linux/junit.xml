<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-09T09:14:00Z">
  <properties>
    <property name="commit" value="d0691cbbc1be32c435a2ad785f263fe6b981e810"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.078">
    <system-out>09:14:00.006 INFO  Database listening on port 33319
09:14:00.007 DEBUG Applied migration 0033_prices
09:14:00.010 DEBUG Applied migration 0034_addresses
09:14:00.011 DEBUG Applied migration 0035_products
09:14:00.016 DEBUG Applied migration 0036_customers
09:14:00.018 DEBUG Applied migration 0037_warehouses
09:14:00.019 DEBUG Applied migration 0038_sessions
09:14:00.022 DEBUG Applied migration 0039_orders
09:14:00.023 DEBUG Applied migration 0040_coupons
09:14:00.027 DEBUG Applied migration 0041_gift_cards
09:14:00.028 INFO  Loaded 24 products
09:14:00.031 INFO  Loaded warehouses: main
09:14:00.036 DEBUG Began the transaction
09:14:00.040 DEBUG Reserving teapot
09:14:00.043 DEBUG Reserved teapot
09:14:00.048 DEBUG Rolled back the transaction
09:14:00.050 DEBUG Returned the connection
09:14:00.051 DEBUG Closed the pool
09:14:00.056 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.283">
    <system-out>09:14:00.079 INFO  Database listening on port 36354
09:14:00.082 DEBUG Applied migration 0033_prices
09:14:00.083 DEBUG Applied migration 0034_addresses
09:14:00.085 DEBUG Applied migration 0035_products
09:14:00.087 DEBUG Applied migration 0036_customers
09:14:00.090 DEBUG Applied migration 0037_warehouses
09:14:00.096 DEBUG Applied migration 0038_sessions
09:14:00.099 DEBUG Applied migration 0039_orders
09:14:00.104 DEBUG Applied migration 0040_coupons
09:14:00.106 DEBUG Applied migration 0041_gift_cards
09:14:00.109 INFO  Loaded 24 products
09:14:00.113 INFO  Loaded warehouses: main
09:14:00.118 DEBUG Began the transaction
09:14:00.124 DEBUG Reserving teapot
09:14:00.126 DEBUG Reserved teapot
09:14:00.129 DEBUG Rolled back the transaction
09:14:00.132 DEBUG Returned the connection
09:14:00.133 DEBUG Closed the pool
09:14:00.136 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.039"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.444"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.458"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.079"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.040"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.296">
    <system-out>09:14:01.422 INFO  Database listening on port 47417
09:14:01.428 DEBUG Applied migration 0033_prices
09:14:01.434 DEBUG Applied migration 0034_addresses
09:14:01.438 DEBUG Applied migration 0035_products
09:14:01.444 DEBUG Applied migration 0036_customers
09:14:01.448 DEBUG Applied migration 0037_warehouses
09:14:01.453 DEBUG Applied migration 0038_sessions
09:14:01.457 DEBUG Applied migration 0039_orders
09:14:01.462 DEBUG Applied migration 0040_coupons
09:14:01.465 DEBUG Applied migration 0041_gift_cards
09:14:01.471 INFO  Loaded 24 products
09:14:01.473 INFO  Loaded warehouses: main
09:14:01.475 DEBUG Began the transaction
09:14:01.478 INFO  POST /orders
09:14:01.480 DEBUG Reserving teapot
09:14:01.486 DEBUG Reserved teapot
09:14:01.492 INFO  Responded with 201
09:14:01.498 DEBUG Rolled back the transaction
09:14:01.500 DEBUG Returned the connection
09:14:01.504 DEBUG Closed the pool
09:14:01.507 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.079">
    <system-out>09:14:01.718 INFO  Database listening on port 37021
09:14:01.719 DEBUG Applied migration 0033_prices
09:14:01.725 DEBUG Applied migration 0034_addresses
09:14:01.731 DEBUG Applied migration 0035_products
09:14:01.734 DEBUG Applied migration 0036_customers
09:14:01.738 DEBUG Applied migration 0037_warehouses
09:14:01.740 DEBUG Applied migration 0038_sessions
09:14:01.741 DEBUG Applied migration 0039_orders
09:14:01.742 DEBUG Applied migration 0040_coupons
09:14:01.748 DEBUG Applied migration 0041_gift_cards
09:14:01.752 INFO  Loaded 24 products
09:14:01.757 INFO  Loaded warehouses: main
09:14:01.763 DEBUG Began the transaction
09:14:01.766 INFO  POST /orders
09:14:01.771 DEBUG Reserving kettle
09:14:01.773 DEBUG Reserved kettle
09:14:01.779 INFO  Responded with 201
09:14:01.782 DEBUG Rolled back the transaction
09:14:01.783 DEBUG Returned the connection
09:14:01.787 DEBUG Closed the pool
09:14:01.789 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.088"/>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.269"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.106"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.171"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.408"/>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.112"/>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.634"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.487"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="0.798"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.213"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.394"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.331"/>
  <system-out>09:14:00.010 INFO  Starting the shop API
09:14:00.064 INFO  Listening on port 8080</system-out>
</testsuite>
