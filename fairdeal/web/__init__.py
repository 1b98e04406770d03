"""What runs in a browser, and the verifier page that is put together from its builds."""
