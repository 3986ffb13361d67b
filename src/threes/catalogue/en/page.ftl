# What every screen of the web page needs. The page loads `common.ftl` and each `page*.ftl`.

page-unreachable = Cannot reach the server. Is it running, on this Wi-Fi?
page-close = Close
