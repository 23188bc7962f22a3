<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="api" tests="21" timestamp="2026-09-07T09:14:00Z">
  <properties>
    <property name="commit" value="9490c3498c2e4d7a2b2a78c13ba0fdb1278b3076"/>
    <property name="branch" value="main"/>
  </properties>
  <testcase classname="shop.api.StockTest" name="reservesStock" time="0.086">
    <system-out>09:14:00.004 INFO  Database listening on port 37711
09:14:00.010 DEBUG Applied migration 0033_prices
09:14:00.011 DEBUG Applied migration 0034_addresses
09:14:00.012 DEBUG Applied migration 0035_products
09:14:00.017 DEBUG Applied migration 0036_customers
09:14:00.018 DEBUG Applied migration 0037_warehouses
09:14:00.021 DEBUG Applied migration 0038_sessions
09:14:00.026 DEBUG Applied migration 0039_orders
09:14:00.027 DEBUG Applied migration 0040_coupons
09:14:00.032 DEBUG Applied migration 0041_gift_cards
09:14:00.034 INFO  Loaded 24 products
09:14:00.035 INFO  Loaded warehouses: main
09:14:00.036 DEBUG Began the transaction
09:14:00.040 DEBUG Reserving teapot
09:14:00.044 DEBUG Reserved teapot
09:14:00.045 DEBUG Rolled back the transaction
09:14:00.047 DEBUG Returned the connection
09:14:00.048 DEBUG Closed the pool
09:14:00.053 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="releasesStockOnCancel" time="0.258">
    <system-out>09:14:00.090 INFO  Database listening on port 59862
09:14:00.091 DEBUG Applied migration 0033_prices
09:14:00.093 DEBUG Applied migration 0034_addresses
09:14:00.099 DEBUG Applied migration 0035_products
09:14:00.105 DEBUG Applied migration 0036_customers
09:14:00.110 DEBUG Applied migration 0037_warehouses
09:14:00.111 DEBUG Applied migration 0038_sessions
09:14:00.116 DEBUG Applied migration 0039_orders
09:14:00.121 DEBUG Applied migration 0040_coupons
09:14:00.125 DEBUG Applied migration 0041_gift_cards
09:14:00.126 INFO  Loaded 24 products
09:14:00.128 INFO  Loaded warehouses: main
09:14:00.129 DEBUG Began the transaction
09:14:00.134 DEBUG Reserving teapot
09:14:00.136 DEBUG Reserved teapot
09:14:00.139 DEBUG Rolled back the transaction
09:14:00.143 DEBUG Returned the connection
09:14:00.145 DEBUG Closed the pool
09:14:00.150 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.StockTest" name="refusesOverselling" time="0.040"/>
  <testcase classname="shop.api.CatalogTest" name="listsPages" time="0.497"/>
  <testcase classname="shop.api.CatalogTest" name="findsBySku" time="0.506"/>
  <testcase classname="shop.api.CatalogTest" name="sortsByPrice" time="0.060"/>
  <testcase classname="shop.api.CatalogTest" name="hidesDrafts" time="0.041"/>
  <testcase classname="shop.api.OrderTest" name="placesOrder" time="0.339">
    <system-out>09:14:01.489 INFO  Database listening on port 44970
09:14:01.494 DEBUG Applied migration 0033_prices
09:14:01.500 DEBUG Applied migration 0034_addresses
09:14:01.501 DEBUG Applied migration 0035_products
09:14:01.506 DEBUG Applied migration 0036_customers
09:14:01.507 DEBUG Applied migration 0037_warehouses
09:14:01.512 DEBUG Applied migration 0038_sessions
09:14:01.514 DEBUG Applied migration 0039_orders
09:14:01.518 DEBUG Applied migration 0040_coupons
09:14:01.524 DEBUG Applied migration 0041_gift_cards
09:14:01.529 INFO  Loaded 24 products
09:14:01.533 INFO  Loaded warehouses: main
09:14:01.536 DEBUG Began the transaction
09:14:01.540 INFO  POST /orders
09:14:01.545 DEBUG Reserving teapot
09:14:01.549 DEBUG Reserved teapot
09:14:01.552 INFO  Responded with 201
09:14:01.555 DEBUG Rolled back the transaction
09:14:01.557 DEBUG Returned the connection
09:14:01.559 DEBUG Closed the pool
09:14:01.565 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="cancelsOrder" time="0.074">
    <system-out>09:14:01.832 INFO  Database listening on port 35450
09:14:01.835 DEBUG Applied migration 0033_prices
09:14:01.840 DEBUG Applied migration 0034_addresses
09:14:01.844 DEBUG Applied migration 0035_products
09:14:01.847 DEBUG Applied migration 0036_customers
09:14:01.853 DEBUG Applied migration 0037_warehouses
09:14:01.857 DEBUG Applied migration 0038_sessions
09:14:01.860 DEBUG Applied migration 0039_orders
09:14:01.865 DEBUG Applied migration 0040_coupons
09:14:01.866 DEBUG Applied migration 0041_gift_cards
09:14:01.867 INFO  Loaded 24 products
09:14:01.872 INFO  Loaded warehouses: main
09:14:01.876 DEBUG Began the transaction
09:14:01.878 INFO  POST /orders
09:14:01.881 DEBUG Reserving kettle
09:14:01.883 DEBUG Reserved kettle
09:14:01.887 INFO  Responded with 201
09:14:01.891 DEBUG Rolled back the transaction
09:14:01.892 DEBUG Returned the connection
09:14:01.898 DEBUG Closed the pool
09:14:01.899 INFO  Database stopped</system-out>
  </testcase>
  <testcase classname="shop.api.OrderTest" name="emailsReceipt" time="0.108"/>
  <testcase classname="shop.api.OrderTest" name="keepsOrderHistory" time="0.280"/>
  <testcase classname="shop.api.CartTest" name="addsItem" time="0.130"/>
  <testcase classname="shop.api.CartTest" name="removesItem" time="0.138"/>
  <testcase classname="shop.api.CartTest" name="totalsWithCoupon" time="0.375"/>
  <testcase classname="shop.api.CartTest" name="totalsWithGiftCard" time="0.114"/>
  <testcase classname="shop.api.InvoiceTest" name="numbersInvoices" time="0.714"/>
  <testcase classname="shop.api.InvoiceTest" name="writesPdf" time="0.414"/>
  <testcase classname="shop.api.InvoiceTest" name="exportsCsv" time="0.953"/>
  <testcase classname="shop.api.SessionTest" name="signsIn" time="0.259"/>
  <testcase classname="shop.api.SessionTest" name="expiresAfterIdle" time="0.470"/>
  <testcase classname="shop.api.SessionTest" name="refreshesToken" time="0.365"/>
  <system-out>09:14:00.010 INFO  Starting the shop API
09:14:00.064 INFO  Listening on port 8080</system-out>
</testsuite>
