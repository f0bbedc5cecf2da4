import com.helger.json.IJsonObject;
import com.helger.phase4.crypto.*;
import com.helger.security.certificate.*;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.cert.*;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;

/** The peer's PEM texts, in the forms that phase4 takes. */
class Keys {
  final String seat;
  final IAS4CryptoFactory crypto;
  final TrustedCAChecker accessPointChecker;
  final KeyStore smpTrust;

  Keys(IJsonObject pems) throws Exception {
    var own = certificates(pems.getAsString("certificate"));
    var authorities = certificates(pems.getAsString("accessPointTrust"));
    var pkcs8 = Base64.getMimeDecoder().decode(pems.getAsString("key").replaceAll("-----[A-Z ]+-----", ""));
    var password = "in memory only".toCharArray();
    var store = storeOf();
    var key = KeyFactory.getInstance("RSA").generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
    store.setKeyEntry("own", key, password, own);
    seat = CertificateHelper.getSubjectCN(own[0]);
    crypto = new AS4CryptoFactoryInMemoryKeyStore(store, "own", password, storeOf(authorities));
    accessPointChecker = new TrustedCAChecker(authorities);
    smpTrust = storeOf(certificates(pems.getAsString("smpTrust")));
  }

  static X509Certificate[] certificates(String pem) throws CertificateException {
    var bytes = new ByteArrayInputStream(pem.getBytes(StandardCharsets.US_ASCII));
    return CertificateFactory.getInstance("X.509").generateCertificates(bytes).toArray(X509Certificate[]::new);
  }

  /** JKS, because PKCS#12 would stretch the password anew for each use of the key, which is slow. */
  static KeyStore storeOf(X509Certificate... trusted) throws Exception {
    var store = KeyStore.getInstance("JKS");
    store.load(null, null);
    for (var certificate : trusted) store.setCertificateEntry("ca" + store.size(), certificate);
    return store;
  }
}
