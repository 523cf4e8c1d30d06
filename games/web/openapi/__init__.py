"""The API's description in OpenAPI 3.1, generated from the types that the API itself uses."""
