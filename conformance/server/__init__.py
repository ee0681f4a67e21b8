"""The provider's side: which reply each request gets, and the transports that deliver it."""
