import com.helger.httpclient.*;
import com.helger.phase4.profile.peppol.Phase4PeppolHttpClientSettings;
import com.helger.smpclient.exception.SMPClientException;
import com.helger.smpclient.peppol.SMPClientReadOnly;
import java.net.URI;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.client5.http.io.HttpClientConnectionManager;
import org.apache.hc.client5.http.ssl.TlsSocketStrategy;
import org.apache.hc.core5.http.io.HttpClientResponseHandler;

/** phase4's HTTP clients, held to 127.0.0.1 and to one attempt. */
class Loopback {
  static final String HOST = "127.0.0.1";

  static void require(String host) {
    if (!HOST.equals(host)) throw new IllegalArgumentException("The peer connects to " + HOST + " only, not " + host);
  }

  /** Without the DNS cache, the client would use a resolver of its own in place of the JDK's. */
  static HttpClientSettings confine(HttpClientSettings settings) {
    return settings.setUseDNSClientCache(true).setFollowRedirects(false).setRetryCount(0);
  }

  static HttpClientFactory as4Clients() {
    return new HttpClientFactory(confine(new Phase4PeppolHttpClientSettings()));
  }

  /** phase4 makes a client for each message, so only a shared pool keeps connections alive. */
  static HttpClientFactory as4Clients(HttpClientConnectionManager pool) {
    return new HttpClientFactory(confine(new Phase4PeppolHttpClientSettings())) {
      @Override
      public HttpClientConnectionManager createConnectionManager(TlsSocketStrategy tls) {
        return pool;
      }

      @Override
      public HttpClientBuilder createHttpClientBuilder() {
        return super.createHttpClientBuilder().setConnectionManagerShared(true);
      }
    };
  }

  static SMPClientReadOnly smpClient(String baseUrl) {
    var client = new SMPClientReadOnly(URI.create(baseUrl)) {
      // Each request is checked, because an SMP's Redirect may name any host.
      @Override
      public <T> T executeGenericRequest(HttpUriRequestBase request, HttpClientResponseHandler<T> handler)
          throws SMPClientException {
        require(request.getAuthority().getHostName());
        return super.executeGenericRequest(request, handler);
      }
    };
    return client.withHttpClientSettings(Loopback::confine);
  }
}
