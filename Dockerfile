FROM python:3.13-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/kitchentable \
    && /opt/kitchentable/bin/pip install --no-cache-dir -c constraints.txt '.[server]' \
    && /opt/kitchentable/bin/pip uninstall --yes pip

FROM python:3.13-slim
COPY --from=build /opt/kitchentable /opt/kitchentable
RUN install -d -o 10001 -g 10001 -m 700 /data
ENV PATH=/opt/kitchentable/bin:$PATH \
    HOME=/data \
    KITCHENTABLE_DATA=/data \
    KITCHENTABLE_CONTAINER=1 \
    PYTHONUNBUFFERED=1
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=25s --start-period=2m \
    CMD ["python", "-I", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["kitchentable"]
CMD ["serve"]
