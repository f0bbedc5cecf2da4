import com.helger.json.*;
import com.helger.phase4.ebms3header.Ebms3SignalMessage;
import com.helger.phase4.incoming.*;
import com.helger.phase4.sender.*;
import java.security.cert.X509Certificate;
import java.util.*;

/** What came of one message, with the faults of a receipt that phase4 only logs or does not look for. */
class Outcome implements IAS4SignalMessageConsumer, IAS4SignalMessageValidationResultHandler {
  final String messageId = UUID.randomUUID() + "@phase4";
  final IJsonArray errors = new JsonArray();
  final List<String> problems = new ArrayList<>();
  X509Certificate receiver;
  EAS4UserMessageSendResult result;
  boolean digestsMatch;

  @Override
  public void handleSignalMessage(Ebms3SignalMessage signal, IAS4IncomingMessageMetadata metadata,
      IAS4IncomingMessageState state) {
    for (var error : signal.getError()) {
      var detail = Objects.toString(error.getErrorDetail(), "");
      errors.add(new JsonObject().add("code", error.getErrorCode()).add("detail", detail));
    }
    if (signal.getReceipt() == null) return;
    if (!state.isSoapSignatureChecked() || !receiver.equals(state.getSigningCertificate())) {
      problems.add("The receipt is not signed by the receiver.");
    }
    if (!messageId.equals(signal.getMessageInfo().getRefToMessageId())) {
      problems.add("The receipt refers to another message.");
    }
  }

  @Override
  public void onSuccess() {
    digestsMatch = true;
  }

  @Override
  public void onError(String message) {
    problems.add(message);
  }

  /** An answer without any digests leaves them unmatched. */
  @Override
  public void onNotApplicable() {}

  boolean isSound() {
    return result.isSuccess() && digestsMatch && problems.isEmpty();
  }

  IJsonObject toJson() {
    var json = new JsonObject()
        .add("result", result.name())
        .add("receiptDigestsMatch", digestsMatch)
        .add("errors", errors);
    return problems.isEmpty() ? json : json.add("problem", String.join("\n", problems));
  }
}
